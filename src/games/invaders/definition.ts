import {
  boxCoversMask,
  boxesOverlap,
  type GameDefinition,
  type Mix,
  masksOverlap,
  meet,
  TimeCapsule,
} from '../../core/index.ts';
import { Cannon, CannonExplosion, hitCannon } from './cannon.ts';
import { coin } from './coin.ts';
import { Difficulty } from './difficulty.ts';
import { Gun } from './gun.ts';
import { BREEDS, INVADER_EXPLOSION_FRAMES, Invader, InvaderExplosion } from './invader.ts';
import { InvaderFleet } from './invader-fleet.ts';
import { InvaderShot, InvaderShotBurst } from './invader-shot.ts';
import { March } from './march.ts';
import { pace } from './pace.ts';
import { PlayerShot, PlayerShotBurst } from './player-shot.ts';
import { createRookie } from './rookie.ts';
import { Saucer, SaucerExplosion } from './saucer.ts';
import { SaucerTimer } from './saucer-timer.ts';
import { Ground, Shield } from './shield.ts';
import { ShotController } from './shot-controller.ts';
import { sounds } from './sounds.ts';
import { sprites } from './sprites.ts';

type Shot = PlayerShot | InvaderShot;

function stopShot(shot: Shot, _: unknown, mix: Mix): void {
  shot.stop(mix);
}

function stopBoth(shot: Shot, other: Shot, mix: Mix): void {
  shot.stop(mix);
  other.stop(mix);
}

/** The whole game at a glance. */
export const definition = {
  id: 'invaders',
  title: 'Space Invaders',
  field: { width: 224, height: 256 },

  coin,
  wave: (mix) => [new InvaderFleet(mix.status.hud.wave)],
  player: () => new Cannon(),
  pace,

  cycle: [
    TimeCapsule,
    Ground,
    Shield,

    March,
    InvaderFleet,
    Invader,
    InvaderExplosion,

    Cannon,
    CannonExplosion,

    PlayerShot,
    PlayerShotBurst,
    meet(PlayerShot, Invader, masksOverlap, (shot, invader, mix) => {
      shot.spend(INVADER_EXPLOSION_FRAMES, mix);
      mix.one(InvaderFleet)?.kill(invader, mix);
    }),
    meet(PlayerShot, Saucer, masksOverlap, (shot, saucer, mix) => {
      shot.spend(1, mix);
      saucer.hit(mix);
    }),
    meet(PlayerShot, InvaderShot, boxesOverlap, stopBoth),
    meet(PlayerShot, Shield, boxCoversMask, stopShot),
    meet(PlayerShot, InvaderShotBurst, masksOverlap, stopShot),
    Gun,

    SaucerTimer,
    ShotController,
    Saucer,
    SaucerExplosion,
    InvaderShot,
    InvaderShotBurst,
    meet(InvaderShot, Cannon, masksOverlap, (shot, cannon, mix) => {
      shot.stop(mix);
      if (shot.deadly) hitCannon(cannon, mix);
    }),
    meet(InvaderShot, PlayerShot, boxesOverlap, stopBoth),
    meet(InvaderShot, Shield, boxCoversMask, stopShot),
    meet(InvaderShot, PlayerShotBurst, masksOverlap, stopShot),
    meet(InvaderShot, Invader, masksOverlap, stopShot),
    meet(InvaderShot, InvaderExplosion, masksOverlap, stopShot),

    Difficulty,
  ],

  sprites,
  sounds,
  bands: [
    { top: 32, bottom: 64, ink: 2 },
    { top: 184, bottom: 256, ink: 1 },
  ],
  prizes: [{ art: 'saucer', ink: 2 }, ...BREEDS],
  // The gun reads its button only when it is free, so as often as can be.
  fireRepeat: 2,
  rookie: createRookie,
  ace: async () => (await import('./ace/index.ts')).createAce,
} satisfies GameDefinition;
