import { CASES, type Case, TINY, WAYS } from './cases.ts';
import type { Host } from './host.ts';
import { attachMeter, type Reading } from './meter.ts';
import { eachWanted, type Row, type Suite } from './suite.ts';
import { trace } from './trace.ts';
import { createVisitor, expectPlay, startGame } from './visitor.ts';

/** Within this time V8 collects what loading left behind, as it does on any page. */
const WARM_UP_MS = 35_000;
const MINUTE_MS = 60_000;

/** The component and the element play side by side, since nothing here is timed. */
async function measure(host: Host, each: Case): Promise<Row> {
  const pages = await Promise.all(WAYS.map((way) => host.visit(way, TINY, { props: { ...each.props, lives: 99 } })));
  const players = await Promise.all(
    pages.map(async (page) => {
      await startGame(page, each);
      await page.evaluate(() => window.probe.countEverything());
      const meter = await attachMeter(page);
      const play = createVisitor(page, each.moves);
      return (ms: number): Promise<Reading> => meter(() => play(ms));
    }),
  );
  await Promise.all(players.map((play) => play(WARM_UP_MS)));
  let readings: Reading[] = [];
  const traces = await trace(host, pages, async () => {
    readings = await Promise.all(players.map((play) => play(MINUTE_MS)));
  });
  for (const page of pages) await expectPlay(page, each).then(() => page.close());
  const counted = (what: keyof Reading): string => readings.map((reading) => reading[what]).join(', ');
  const traced = (what: string): string =>
    traces.map((events) => events.filter(({ name }) => name === what).length).join(', ');
  return {
    Page: each.name,
    Frames: counted('frames'),
    'Draw calls a frame': readings.map(({ drawCalls, frames }) => (drawCalls / frames).toFixed(1)).join(', '),
    // The element's overlay is on Preact, which does not report them.
    'React commits, component': String(readings[0]?.commits),
    'Overlay changes': counted('changes'),
    'Minor GCs': traced('MinorGC'),
    'Major GCs': traced('MajorGC'),
  };
}

export const steady: Suite = {
  title: 'A minute of play: the component, then the element',
  plan: eachWanted('steady', CASES, measure),
};
