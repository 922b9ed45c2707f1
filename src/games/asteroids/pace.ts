import type { Pace } from '../../core/index.ts';
import { Lookout } from './lookout.ts';
import { Saucer, SaucerExplosion, saucerAbout } from './saucer.ts';
import { SaucerTimer } from './saucer-timer.ts';

export const pace: Pace = {
  opening: ({ first, players }) => ({ banner: first || players > 1 ? 128 : 0, capsule: first ? 0 : 15 }),
  resume(mix) {
    mix.remove(...mix.all(Saucer), ...mix.all(SaucerExplosion));
    mix.one(SaucerTimer)?.beginTurn();
  },
  playerMayEnter: (mix) => mix.one(Lookout)?.allClear ?? true,
  afterExplosion: 2,

  betweenWaves: 127,
  waveMayEnter: (mix) => !saucerAbout(mix),
  freshWaves: false,

  extraLives: (score) => Math.floor(score / 10_000),
  driftsOn: true,
};
