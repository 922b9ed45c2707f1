import type * as Engine from '../src/engine.ts';
import { cpuTime, interleave, median, ratio } from './rounds.ts';
import type { Row, Suite } from './suite.ts';

const SIZES = [100, 1000];
const ROUNDS = 7;
/** Every size does the same work in a round: this many updates, and as many tests for a meeting. */
const UPDATES = 10_000_000;
/** In frames. Each step, one flyer in this many leaves and another takes its place. */
const LIFETIME = 50;

/** A player among drifting motes. Each mote that ages or meets the player is replaced, so their number holds. */
function crowdGame({ body, boxesOverlap, defineGame, meet }: typeof Engine, size: number): Engine.Game {
  class Player extends body('player', 'block') {}

  class Mote extends body('mote', 'block') {
    #framesLeft: number;

    constructor({ random }: Engine.Mix, frames: number) {
      super(random.between(0, 1023), random.between(0, 1023));
      this.#framesLeft = frames;
    }

    override update(mix: Engine.Mix): void {
      this.x = (this.x + 1) % 1024;
      if (--this.#framesLeft === 0) this.renew(mix);
    }

    renew(mix: Engine.Mix): void {
      mix.remove(this);
      mix.add(new Mote(mix, LIFETIME));
    }
  }

  return defineGame({
    id: 'crowd',
    title: 'Crowd',
    field: { width: 1024, height: 1024 },
    wave: (mix) => Array.from({ length: size }, (_, index) => new Mote(mix, 1 + (index % LIFETIME))),
    player: () => new Player(512, 512),
    pace: { opening: () => ({ capsule: 0 }) },
    cycle: [Player, Mote, meet(Player, Mote, boxesOverlap, (_, mote, mix) => mote.renew(mix))],
    sprites: { block: Array<string>(8).fill('########') },
  });
}

async function measure(engine: typeof Engine): Promise<Row[]> {
  const subjects = SIZES.map((size) => ({ size, game: crowdGame(engine, size) }));
  const microseconds = ({ size, game }: (typeof subjects)[number]): number => {
    const session = engine.createSession({ game });
    const steps = UPDATES / size;
    const ms = cpuTime(() => {
      for (let step = 0; step < steps; step++) session.step();
    });
    if (session.flyers().length !== size + 1) throw new Error(`The crowd of ${size} did not keep its size.`);
    return (1000 * ms) / steps;
  };
  await interleave(2, subjects, microseconds); // The warm-up.
  const times = await interleave(ROUNDS, subjects, microseconds);
  const [smallest] = subjects;
  return subjects.map((subject) => ({
    Flyers: subject.size.toLocaleString('en'),
    'Replaced a step': subject.size / LIFETIME,
    'µs a step': median(times(subject)).toFixed(2),
    'ns a flyer': ((1000 * median(times(subject))) / subject.size).toFixed(1),
    '× the first': smallest && subject !== smallest ? ratio(times(subject), times(smallest)) : '',
  }));
}

export const crowd: Suite = {
  title: 'A custom game as it grows',
  plan: (wanted) => (wanted('engine', 'crowd') ? [(host) => measure(host.engine)] : []),
};
