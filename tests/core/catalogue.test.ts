import { expect, test } from 'vitest';
import { prepareGame } from '../../src/core/prepare-game.ts';
import { asteroids, invaders } from '../../src/engine.ts';
import { CATALOGUE } from '../../src/games/catalogue.ts';

test.each([invaders, asteroids])(
  'a page that names $id gets the very game that the engine has checked',
  async (game) => {
    const { title, field, load } = CATALOGUE[game.id];
    expect(prepareGame((await load()).definition)).toEqual(game);
    expect([title, field.width, field.height]).toEqual([game.title, game.field.width, game.field.height]);
  },
);
