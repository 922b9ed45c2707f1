import { assign, createActor, createMachine } from 'xstate';
import type * as Engine from '../src/engine.ts';
import { GAMES } from './cases.ts';
import { cpuTime, interleave, median, ratio, sum } from './rounds.ts';
import type { Row, Suite } from './suite.ts';

const SEEDS = Array.from({ length: 24 }, (_, seed) => seed);
const ROUNDS = 7;
const EVENTS = 100_000;
/** An hour of play. */
const MOST_FRAMES = 216_000;

interface Subject {
  readonly name: string;
  /** How many steps or events there are in one run. */
  readonly count: number;
  run(): void;
}

const counter = createMachine({
  context: { count: 0 },
  on: { add: { actions: assign({ count: ({ context }) => context.count + 1 }) } },
});

const baseline: Subject = {
  name: 'XState event (baseline)',
  count: EVENTS,
  run() {
    const actor = createActor(counter).start();
    for (let sent = 0; sent < EVENTS; sent++) actor.send({ type: 'add' });
  },
};

/** Records a Driver's games first, so that its own thinking is not timed. */
function replays({ createSession, createDriver }: typeof Engine, name: string, start: Engine.SessionOptions): Subject {
  const games = SEEDS.map((seed) => {
    const options = { ...start, seed };
    const session = createSession(options);
    const driver = createDriver(start.game, 'rookie');
    const buttons: number[] = [];
    while (session.phase !== 'gameOver') {
      if (buttons.push(driver(session)) > MOST_FRAMES) throw new Error(`${name}: seed ${seed} never ends.`);
      session.step(buttons.at(-1));
    }
    return { options, buttons, score: session.hud.score };
  });
  return {
    name,
    count: sum(games.map(({ buttons }) => buttons.length)),
    run() {
      for (const { options, buttons, score } of games) {
        const session = createSession(options);
        for (const held of buttons) session.step(held);
        if (session.phase !== 'gameOver' || session.hud.score !== score) {
          throw new Error(`${name}: seed ${options.seed} did not replay as it was recorded.`);
        }
      }
    },
  };
}

function microseconds({ run, count }: Subject): number {
  return (1000 * cpuTime(run)) / count;
}

async function measure(subjects: readonly Subject[]): Promise<Row[]> {
  await interleave(2, subjects, microseconds); // The warm-up.
  const times = await interleave(ROUNDS, subjects, microseconds);
  return subjects.map((subject) => ({
    What: subject.name,
    'Steps or events a round': subject.count.toLocaleString('en'),
    'µs each': median(times(subject)).toFixed(2),
    '× baseline': subject === baseline ? '' : ratio(times(subject), times(baseline)),
  }));
}

export const engine: Suite = {
  title: 'One engine step',
  plan(wanted) {
    const cases = GAMES.flatMap(({ game, waves }) =>
      waves.map((wave) => ({ name: `${game} from wave ${wave}`, start: { game, wave } })),
    ).filter(({ name }) => wanted('engine', name));
    if (cases.length === 0) return [];
    return [(host) => measure([baseline, ...cases.map(({ name, start }) => replays(host.engine, name, start))])];
  },
};
