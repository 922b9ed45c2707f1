import type { Pace, Point } from '../../core/index.ts';
import { Rock, RockExplosion } from './rock.ts';
import { Saucer, SaucerExplosion, saucerAbout } from './saucer.ts';
import { SaucerTimer } from './saucer-timer.ts';

function inTheMiddle({ x, y }: Point): boolean {
  return x >= 384 && x <= 640 && y >= 256 && y <= 512;
}

export const pace: Pace = {
  opening: ({ first, players }) => ({ banner: first || players > 1 ? 128 : 0, capsule: first ? 0 : 15 }),
  resume(mix) {
    mix.remove(...mix.all(Saucer), ...mix.all(SaucerExplosion));
    mix.one(SaucerTimer)?.beginTurn();
  },
  playerMayEnter: (mix) => !mix.all(Rock).some(inTheMiddle) && !mix.all(RockExplosion).some(inTheMiddle),
  afterExplosion: 2,

  betweenWaves: 127,
  waveMayEnter: (mix) => !saucerAbout(mix),
  freshWaves: false,

  extraLives: (score) => Math.floor(score / 10_000),
  driftsOn: true,
};
