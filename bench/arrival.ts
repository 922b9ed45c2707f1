import { GAMES, PHONE, WAYS, type Way } from './cases.ts';
import type { Host } from './host.ts';
import type { Setup } from './pages/setup.ts';
import { interleave, median } from './rounds.ts';
import { eachWanted, type Row, type Suite } from './suite.ts';

const VISITS = 3;
/** 1.6 megabits a second, with a round trip of 150 ms. */
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** In milliseconds, from the scroll that brings a game into view until its demo has been drawn and has moved. */
async function arrive(host: Host, way: Way, props: Setup['props']): Promise<number> {
  const page = await host.visit(way, PHONE, { props, belowTheFold: true });
  await page.waitForLoadState('networkidle');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINK);
  const ms = await page.evaluate(async () => {
    const root = document.querySelector('timecapsule-arcade')?.shadowRoot ?? document;
    const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
    const start = performance.now();
    scrollTo(0, document.documentElement.scrollHeight);
    while (!root.querySelector('[data-renderer]')) await nextFrame();
    const first = window.arcade.session?.frame;
    while (window.arcade.session?.frame === first) await nextFrame();
    return performance.now() - start;
  });
  await page.close();
  return ms;
}

const ARRIVALS = GAMES.map(({ game }) => ({ name: game, props: { game } }));

async function measure(host: Host, { name, props }: (typeof ARRIVALS)[number]): Promise<Row> {
  const times = await interleave(VISITS, WAYS, (way) => arrive(host, way, props));
  return { Game: name, ...Object.fromEntries(WAYS.map((way) => [`The ${way}, ms`, Math.round(median(times(way)))])) };
}

export const arrival: Suite = {
  title: 'From nearing the viewport to a moving picture, at 1.6 Mbps and 150 ms',
  plan: eachWanted('arrival', ARRIVALS, measure),
};
