import { CASES, type Case, PHONE, WAYS, type Way } from './cases.ts';
import type { Host } from './host.ts';
import { eachWanted, type Row, type Suite } from './suite.ts';
import { startGame } from './visitor.ts';

const MOST_FRAMES = 10;

/** Presses a key between two frames, and counts frames until the screen changes where the player is. */
async function framesToChange(host: Host, way: Way, each: Case): Promise<number> {
  const page = await host.visit(way, PHONE, { props: each.props });
  await startGame(page, each);
  await page.evaluate(() => window.probe.hold());
  const player = await page.evaluate(() => window.arcade.session?.flyers().find(({ kind }) => kind === 'player'));
  const canvas = await page.locator('canvas').boundingBox();
  if (!player || !canvas) throw new Error(`${each.name} shows no player.`);
  const zoom = canvas.width / host.engine[each.game].field.width;
  const { x, y, width, height } = player;
  const clip = { x: canvas.x + zoom * x, y: canvas.y + zoom * y, width: zoom * width, height: zoom * height };
  const next = (): Promise<Buffer> => page.evaluate(() => window.probe.step()).then(() => page.screenshot({ clip }));

  const before = await next();
  if (!before.equals(await next())) throw new Error(`${each.name}: the player's box changes with no key.`);
  await page.keyboard.down('ArrowRight');
  let frames = 1;
  while (frames < MOST_FRAMES && before.equals(await next())) frames++;
  await page.close();
  return frames;
}

async function measure(host: Host, each: Case): Promise<Row> {
  const row: Record<string, string | number> = { Page: each.name };
  for (const way of WAYS) row[`The ${way}, frames`] = await framesToChange(host, way, each);
  return row;
}

/** In the other looks, stars and afterglow change the picture with no key. They draw in the same frame loop. */
const STILL = CASES.filter(({ props }) => !props.look);

export const latency: Suite = { title: 'From a key to the picture', plan: eachWanted('latency', STILL, measure) };
