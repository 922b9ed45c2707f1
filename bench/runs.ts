import type { Page } from '@playwright/test';
import type * as Engine from '../src/engine.ts';
import { CASES, type Case, TINY, WAYS, type Way } from './cases.ts';
import type { Host } from './host.ts';
import { interleave, median, ratio } from './rounds.ts';
import type { Row, Suite } from './suite.ts';

const MINUTES = [3, 30];
const ROUNDS = 3;
const OPTIONS = { seed: 0 };
/** How far before the end the seek back lands. It is the dearest seek, since it plays again from the coin. */
const BACK = 300;

interface Sample {
  readonly ms: number;
  /** The longest that the thread went without a break. */
  readonly longest?: number;
}

type Tasks = Readonly<Record<string, () => Promise<Sample>>>;

/** The ace plays for so many frames, and then lets go until the game is lost, since only a whole game verifies. */
function play({ engine }: Host, { game }: Case, frames: number): number[] {
  const session = engine.createSession({ game, ...OPTIONS });
  const ace = engine.createDriver(game, 'ace');
  const buttons: number[] = [];
  while (session.phase !== 'gameOver') {
    buttons.push(session.frame < frames ? ace(session) : 0);
    session.step(buttons.at(-1));
  }
  if (buttons.length < frames) throw new Error(`The ace did not last ${frames} frames of ${game}.`);
  return buttons;
}

/** Its spare lives take a while to lose, so a first game shows how much sooner the ace must let go. */
async function record(host: Host, each: Case, minutes: number): Promise<{ run: string; frames: number }> {
  const wanted = minutes * 3600;
  const buttons = play(host, each, wanted * (wanted / play(host, each, wanted).length));
  return { run: await host.engine.encodeRun({ game: each.game, options: OPTIONS, buttons }), frames: buttons.length };
}

/** The baseline. It runs in Node, and in a page, where it fetches the engine itself. */
async function bareSteps({ run, given }: { run: string; given?: typeof Engine }): Promise<Sample> {
  const address = '/arcade/engine.js';
  const engine: typeof Engine = given ?? (await import(address));
  const { game, options, buttons } = await engine.decodeRun(run);
  const start = performance.now();
  const session = engine.createSession({ game: game as Case['game'], ...options });
  for (const held of buttons) session.step(held);
  return { ms: performance.now() - start };
}

/** Times a seek, and the longest gap between the turns of a timer that is always due. */
async function seek(page: Page, frame: number): Promise<Sample> {
  // This waits for what has been drawn so far. With no GPU, a page's first pictures hold it up for 300 ms.
  await page.screenshot();
  return page.evaluate(async (frame) => {
    const start = performance.now();
    let [last, longest] = [start, 0];
    // The timer is set first, or the seek's second slice would run before it and be counted with the first.
    let turn = new Promise((next) => setTimeout(next));
    window.arcade.actor?.send({ type: 'seek', frame });
    do {
      await turn;
      turn = new Promise((next) => setTimeout(next));
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    } while (window.arcade.actor?.getSnapshot().hasTag('seeking'));
    if (window.arcade.session?.frame !== frame) throw new Error(`A seek did not reach frame ${frame}.`);
    return { ms: last - start, longest };
  }, frame);
}

/** A row for each task, beside the baseline's time in the same rounds. */
async function compare(about: Row, bare: Tasks[string], tasks: Tasks): Promise<Row[]> {
  const all = [bare, ...Object.values(tasks)];
  await interleave(1, all, (task) => task()); // The warm-up.
  const samples = await interleave(ROUNDS, all, (task) => task());
  const times = (task: Tasks[string]): number[] => samples(task).map(({ ms }) => ms);
  return Object.entries(tasks).map(([name, task]) => ({
    ...about,
    Work: name,
    '× bare steps': ratio(times(task), times(bare)),
    'Wall, ms': Math.round(median(times(task))),
    'Longest task, ms': Math.round(Math.max(...samples(task).map(({ ms, longest = ms }) => longest))),
  }));
}

async function inPage(host: Host, way: Way, each: Case, about: Row, run: string, frames: number): Promise<Row[]> {
  const page = await host.visit(way, TINY, { props: { ...each.props, settings: { sound: false } } });
  await page.locator('[data-renderer]').waitFor();
  // The run is too long for an address. With a clock that never ticks, only a seek moves the game.
  await page.evaluate((replay) => window.change({ replay, clock: { run: () => () => {} } }), run);
  await page.getByRole('slider').waitFor();
  const rows = await compare({ ...about, Through: `the ${way}` }, () => page.evaluate(bareSteps, { run }), {
    'seek to the end': () => seek(page, 0).then(() => seek(page, frames)),
    'seek back 5 s': () => seek(page, frames - BACK),
  });
  await page.close();
  return rows;
}

async function measure(host: Host, each: Case, minutes: number): Promise<Row[]> {
  const { run, frames } = await record(host, each, minutes);
  const about = { Run: `${each.game}, ${(frames / 3600).toFixed(1)} min` };
  const rows = await compare({ ...about, Through: 'the engine' }, () => bareSteps({ run, given: host.engine }), {
    async verify() {
      const start = performance.now();
      await host.engine.verifyRun(run);
      return { ms: performance.now() - start };
    },
  });
  for (const way of WAYS) rows.push(...(await inPage(host, way, each, about, run, frames)));
  return rows;
}

export const runs: Suite = {
  title: 'Verifying and seeking a run, × stepping through its buttons',
  plan: (wanted) =>
    CASES.filter(({ renderer }) => renderer === 'canvas').flatMap((each) =>
      MINUTES.filter((minutes) => wanted('runs', each.game, String(minutes))).map(
        (minutes) => (host: Host) => measure(host, each, minutes),
      ),
    ),
};
