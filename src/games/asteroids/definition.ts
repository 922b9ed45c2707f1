import { type GameDefinition, type Mix, meet, TimeCapsule, within } from '../../core/index.ts';
import { Hyperspace } from './hyperspace.ts';
import { Lookout } from './lookout.ts';
import { outlines } from './outlines.ts';
import { pace } from './pace.ts';
import { Pilot } from './pilot.ts';
import { ROCKS, Rock, RockExplosion } from './rock.ts';
import { createRookie } from './rookie.ts';
import { SAUCERS, Saucer, SaucerExplosion } from './saucer.ts';
import { SaucerTimer } from './saucer-timer.ts';
import { Ship, Wreck } from './ship.ts';
import { PlayerShot, SaucerShot } from './shot.ts';
import { sounds } from './sounds.ts';
import { HEIGHT, WIDTH } from './space.ts';
import { Thumper } from './thumper.ts';
import { wave } from './wave.ts';

const shotReachesRock = within((_: PlayerShot | SaucerShot, rock: Rock) => rock.radius + 3);
const shotReachesSaucer = within((_: PlayerShot, saucer: Saucer) => SAUCERS[saucer.size].shotReach);
const saucerReachesShip = within((saucer: Saucer, _: Ship) => SAUCERS[saucer.size].shipReach);
const saucerReachesRock = within((saucer: Saucer, rock: Rock) => SAUCERS[saucer.size].rockReach + rock.radius);
const shipReachesRock = within((_: Ship, rock: Rock) => rock.radius + 10);

function breakRock(rock: Rock, mix: Mix): void {
  rock.split(mix);
  mix.one(SaucerTimer)?.rockBroken();
}

/** The whole game at a glance. */
export const definition = {
  id: 'asteroids',
  title: 'Asteroids',
  field: { width: WIDTH, height: HEIGHT, wraps: true },

  coin: () => [new Pilot(), new Lookout(), new SaucerTimer(), new Thumper()],
  wave,
  player: (mix) => new Ship(mix.one(Pilot)?.heading ?? 0),
  pace,

  cycle: [
    Pilot,
    Hyperspace,
    Lookout,
    SaucerTimer,

    Saucer,
    Ship,
    Rock,
    PlayerShot,
    SaucerShot,
    RockExplosion,
    SaucerExplosion,
    Wreck,

    meet(PlayerShot, Saucer, shotReachesSaucer, (shot, saucer, mix) => {
      mix.remove(shot);
      saucer.explode(mix);
      mix.report.score(SAUCERS[saucer.size].points);
    }),
    meet(PlayerShot, Rock, shotReachesRock, (shot, rock, mix) => {
      mix.remove(shot);
      breakRock(rock, mix);
      mix.report.score(ROCKS[rock.size].points);
    }),
    meet(SaucerShot, Ship, within(10.5), (shot, ship, mix) => {
      mix.remove(shot);
      ship.hit(mix);
    }),
    meet(SaucerShot, Rock, shotReachesRock, (shot, rock, mix) => {
      mix.remove(shot);
      breakRock(rock, mix);
    }),
    meet(Saucer, Ship, saucerReachesShip, (saucer, ship, mix) => {
      saucer.explode(mix);
      ship.hit(mix);
      mix.report.score(SAUCERS[saucer.size].points);
    }),
    meet(Saucer, Rock, saucerReachesRock, (saucer, rock, mix) => {
      saucer.explode(mix);
      breakRock(rock, mix);
    }),
    meet(Ship, Rock, shipReachesRock, (ship, rock, mix) => {
      ship.hit(mix);
      breakRock(rock, mix);
      mix.report.score(ROCKS[rock.size].points);
    }),

    Thumper,
    TimeCapsule,
  ],

  outlines,
  sounds,
  bands: [],
  prizes: [
    ...Object.values(ROCKS).map(({ art, points }) => ({ art, points, ink: 4 as const })),
    ...Object.values(SAUCERS).map(({ art, points }) => ({ art, points, ink: 2 as const })),
  ],
  controls: { left: 'Turn', right: 'Turn', thrust: 'Thrust', hyperspace: 'Hyperspace', fire: 'Fire' },
  fireRepeat: 9,
  pressOnce: ['hyperspace'],
  rookie: createRookie,
  ace: async () => (await import('./ace/index.ts')).createAce,
} satisfies GameDefinition;
