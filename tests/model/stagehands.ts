import type { Flyer, Game, Kind, Mix } from '../../src/core/index.ts';
import { asteroids } from '../../src/games/asteroids/index.ts';
import { Rock } from '../../src/games/asteroids/rock.ts';
import { SaucerTimer as AsteroidsSaucerTimer } from '../../src/games/asteroids/saucer-timer.ts';
import { Ship, Wreck } from '../../src/games/asteroids/ship.ts';
import { Cannon, CannonExplosion } from '../../src/games/invaders/cannon.ts';
import { invaders } from '../../src/games/invaders/index.ts';
import { Invader } from '../../src/games/invaders/invader.ts';
import { InvaderFleet } from '../../src/games/invaders/invader-fleet.ts';
import { InvaderShot } from '../../src/games/invaders/invader-shot.ts';
import { PlayerShot } from '../../src/games/invaders/player-shot.ts';
import { SaucerTimer } from '../../src/games/invaders/saucer-timer.ts';
import { ShotController } from '../../src/games/invaders/shot-controller.ts';
import { playerShot, rock, saucerShot } from '../asteroids/stage.ts';

/** Sets things up in one game's mix, so that the game's own rules then report the event that a path asks for. */
export interface Stagehand {
  readonly game: Game;
  readonly Player: Kind;
  readonly Explosion: Kind;
  /** The score that earns a life. */
  readonly bonus: number;
  /** Whether any of the wave is left. */
  hasTargets(mix: Mix): boolean;
  /** Keeps anything from happening unasked. */
  keepPeace(mix: Mix): void;
  shootPlayer(mix: Mix): void;
  /** Aims a shot at one target, or at the last. It is asked again on each frame until something is hit. */
  shootTarget(mix: Mix, last: boolean): void;
  land?(mix: Mix): void;
}

const removeAll = (mix: Mix, ...kinds: Kind[]) =>
  mix.remove(...kinds.flatMap((kind): readonly Flyer[] => mix.all(kind)));

export const STAGEHANDS: Stagehand[] = [
  {
    game: invaders,
    Player: Cannon,
    Explosion: CannonExplosion,
    bonus: 1500,
    hasTargets: (mix) => (mix.one(InvaderFleet)?.count ?? 0) > 0,
    keepPeace: (mix) => removeAll(mix, ShotController, SaucerTimer),
    shootPlayer(mix) {
      const cannon = mix.one(Cannon);
      if (cannon && !mix.one(InvaderShot)) mix.add(new InvaderShot('rolling', cannon.x + 7, 212));
    },
    shootTarget(mix, last) {
      const target = mix.all(Invader).find(({ visible }) => visible);
      const group = mix.one(InvaderFleet)?.group;
      if (!target || !group) return;
      for (const other of last ? group.invaders.filter((invader) => invader !== target) : []) {
        group.remove(other);
        mix.remove(other);
      }
      removeAll(mix, PlayerShot);
      mix.add(new PlayerShot(target.x + 7, target.y + 6));
    },
    land: (mix) => Object.assign(mix.one(InvaderFleet)?.origin ?? {}, { y: 216 }),
  },
  {
    game: asteroids,
    Player: Ship,
    Explosion: Wreck,
    bonus: 10_000,
    hasTargets: (mix) => mix.all(Rock).length > 0,
    keepPeace(mix) {
      removeAll(mix, AsteroidsSaucerTimer);
      for (const each of mix.all(Rock)) Object.assign(each, { x: 40, y: 40 });
    },
    shootPlayer(mix) {
      const ship = mix.one(Ship);
      if (ship) mix.add(saucerShot(ship.x, ship.y));
    },
    shootTarget(mix, last) {
      // The wave ends only when the last rock's explosion does.
      if (!mix.one(Rock)) return;
      if (last) removeAll(mix, Rock);
      mix.add(rock('small', 900, 700), playerShot(900, 700));
    },
  },
];
