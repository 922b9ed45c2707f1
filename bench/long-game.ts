import type { Clock } from '../src/index.ts';
import { CASES, type Case, TINY, WAYS, type Way } from './cases.ts';
import type { Host } from './host.ts';
import { attachMeter } from './meter.ts';
import { cpuTime, interleave, ratio } from './rounds.ts';
import { eachWanted, type Row, type Suite } from './suite.ts';
import { seeDemo } from './visitor.ts';

/** Two minutes, and twenty. */
const LENGTHS = [7200, 72_000];
const ROUNDS = 3;

interface Recording {
  readonly buttons: number[];
  readonly score: number;
  /** The flyers on the field, summed over its frames. */
  readonly work: number;
}

/** Replays a recording, and says what that cost and what it scored. */
type Replay = (buttons: number[]) => Promise<{ ms: number; score: number | undefined }>;

declare global {
  interface Window {
    pass?: Parameters<Clock['run']>[0];
  }
}

function record({ engine }: Host, { game }: Case, length: number): Recording {
  const session = engine.createSession({ game });
  const ace = engine.createDriver(game, 'ace');
  let work = 0;
  const buttons = Array.from({ length }, () => {
    const held = ace(session);
    session.step(held);
    work += session.flyers().length;
    return held;
  });
  if (session.phase === 'gameOver') throw new Error(`The ace did not last ${length} frames of ${game}.`);
  return { buttons, score: session.hud.score, work };
}

async function longToShort(recordings: readonly Recording[], replay: Replay): Promise<string> {
  const cost = async (recording: Recording): Promise<number> => {
    const { ms, score } = await replay(recording.buttons);
    if (score !== recording.score) throw new Error(`A replay scored ${score}, and not ${recording.score}.`);
    return ms;
  };
  await interleave(1, recordings, cost); // The warm-up.
  const [short = [], long = []] = recordings.map(await interleave(ROUNDS, recordings, cost));
  return ratio(long, short);
}

/** In a page, a clock of the host's own passes a second of the game in each task, and draws once for it. */
async function inPage(host: Host, way: Way, each: Case, recordings: readonly Recording[]): Promise<string> {
  const page = await host.visit(way, TINY, { props: { ...each.props, settings: { sound: false } } });
  await seeDemo(page, each);
  await page.evaluate(() => {
    const run: Clock['run'] = (pass) => {
      window.pass = pass;
      return () => {};
    };
    window.change({ clock: { run } });
  });
  await page.waitForFunction(() => window.pass);
  const meter = await attachMeter(page);
  const result = await longToShort(recordings, async (buttons) => {
    const { tasks } = await meter(() =>
      page.evaluate(async (text) => {
        const held: number[] = JSON.parse(text);
        let frame = 0;
        window.arcade.restart();
        for (let second = 0; second < held.length / 60; second++) {
          await new Promise((next) => setTimeout(next));
          window.pass?.(60, { hands: () => held[frame++] as number, unseen: false });
        }
      }, JSON.stringify(buttons)),
    );
    return { ms: tasks, score: await page.evaluate(() => window.arcade.session?.hud.score) };
  });
  await page.close();
  return result;
}

async function measure(host: Host, each: Case): Promise<Row> {
  const recordings = LENGTHS.map((length) => record(host, each, length));
  const [short, long] = recordings as [Recording, Recording];
  const row: Record<string, string> = { Page: each.name, 'The work': (long.work / short.work).toFixed(2) };
  row['The engine'] = await longToShort(recordings, async (buttons) => {
    const session = host.engine.createSession({ game: each.game });
    const ms = cpuTime(() => {
      for (const held of buttons) session.step(held);
    });
    return { ms, score: session.hud.score };
  });
  for (const way of WAYS) row[`The ${way}`] = await inPage(host, way, each, recordings);
  return row;
}

const CLASSIC = CASES.filter(({ name }) => name.endsWith('classic'));

export const longGame: Suite = {
  title: 'A game ten times as long, × the short one',
  plan: eachWanted('long', CLASSIC, measure),
};
