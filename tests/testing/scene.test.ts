import { Button, Flyer, type Mix, TimeCapsule } from 'timecapsule-arcade/engine';
import { recordingMix, scene } from 'timecapsule-arcade/testing';
import { describe, expect, test } from 'vitest';
import { Block, Dot, tiny, tinyGame } from '../core/tiny-game.ts';

describe('a scene', () => {
  test('flyers can be put in, seen and taken out by kind', () => {
    const game = tiny([Dot, Block]).with(new Dot(1, 2), new Dot(3, 4), new Block(5, 6));
    expect(game.seen('dot').map(({ x }) => x)).toEqual([1, 3]);
    expect([game.without(Dot).seen('dot').length, game.seen('block').length]).toEqual([0, 1]);
  });

  test('hands are buttons or a Driver, which sees each frame', () => {
    const game = scene({ game: 'invaders' }).until('playing').run(10, Button.right);
    game.run(10, ({ frame }) => (frame % 2 ? Button.right : 0));
    expect(game.seen('player')[0]?.x).toBe(16 + 10 + 5);
  });

  test('it keeps each phase and cue with its frame', () => {
    const game = scene({ game: 'invaders', lives: 1 }).until('gameOver');
    expect(game.phases.map(({ phase }) => phase)).toEqual(['respawning', 'playing', 'playerExploding', 'gameOver']);
    expect(game.cues.find(({ name }) => name === 'cannonHit')?.frame).toBe(game.phases[2]?.frame);
  });

  test('a goal that already holds takes no frame, and one met on the last frame allowed is met', () => {
    expect(scene({ game: 'invaders' }).until('respawning', { limit: 0 }).frame).toBe(0);
    expect(scene({ game: 'invaders' }).until('playing', { limit: 129 }).frame).toBe(129);
  });

  test('at the limit it quotes the condition and tells what happened instead', () => {
    expect(() => scene({ game: 'invaders' }).until((game) => game.hud.wave > 1, { limit: 200 })).toThrow(
      'Waited 200 frames for (game) => game.hud.wave > 1, and that is the limit. ' +
        'It was respawning from frame 0, then playing from frame 129. It stands at score 0, lives 3, wave 1.',
    );
  });

  test('it gives up at game over, and tells only the end of a long story', () => {
    expect(() => scene({ game: 'invaders', lives: 5 }).until('waveCleared')).toThrow(
      /^Waited \d+ frames for waveCleared, and the game is over\. It was (\w+ from frame \d+, then ){7}gameOver .* lives 0,/,
    );
  });

  test('a misspelt phase, a bad limit and a frame that has passed are refused', () => {
    const game = scene({ game: 'invaders' }).run(10);
    expect(() => game.until('over' as any)).toThrow(/^phase must be .*"gameOver".*, not "over"/);
    expect(() => game.until('playing', { limit: -1 })).toThrow(/^limit must be/);
    expect(() => game.runTo(5)).toThrow(/^frame must be a whole number from 10 .*, not 5/);
    expect(game.frame).toBe(10);
  });

  test("inspect hears the game machine's events", () => {
    const heard: string[] = [];
    const inspect = (news) => news.type === '@xstate.event' && heard.push(news.event.type);
    scene({ game: 'invaders', lives: 1, inspect }).until('gameOver');
    expect(heard).toEqual(['xstate.init', 'capsuleOpened', 'playerHit', 'explosionEnded']);
  });
});

describe('a recording mix', () => {
  class Mine extends Flyer {
    override update(mix: Mix): void {
      if (!(mix.pressed & Button.fire)) return;
      mix.add(new Block(1, 2));
      mix.cue('bang', 7);
      mix.report.score(10 * mix.status.hud.wave);
      mix.report.waveCleared();
      mix.remove(this);
    }
  }

  test('it writes down all that a flyer does, and what is added never enters', () => {
    const mine = new Mine();
    const mix = recordingMix(tinyGame([Mine, Block]), { wave: 3 })
      .with(mine)
      .run(5);
    expect([mix.added, mix.flyers()]).toEqual([[], [mine]]);
    expect(mix.run(1, Button.fire)).toMatchObject({
      added: [expect.any(Block)],
      removed: [mine],
      cues: [{ name: 'bang', x: 7 }],
      reports: [{ type: 'score', points: 30 }, { type: 'waveCleared' }],
    });
    expect(mix.flyers()).toEqual([]);
  });

  test('it takes a game by name, as a scene does', () => {
    const mine = new Mine();
    expect(recordingMix('asteroids').with(new TimeCapsule(mine, 3)).run(3).added).toEqual([mine]);
    expect(() => recordingMix('pong' as any)).toThrow(/^game must be/);
  });
});
