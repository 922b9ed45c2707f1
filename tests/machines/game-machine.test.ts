import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { DEFAULT_PACE, type Pace, type Turn } from '../../src/core/pace.ts';
import { FrameClock } from '../../src/machines/frame-clock.ts';
import {
  type GameEvent,
  type GameInput,
  gameMachine,
  type Order,
  phaseOf,
  seatUp,
  withPace,
} from '../../src/machines/game-machine.ts';

type Report = Exclude<GameEvent['type'], 'scored'>;
const DEATH = ['playerHit', 'explosionEnded'] as const;
const BURY_PLAYER = { type: 'buryPlayer', frames: 7 };

/** The bare machine, with no mix. A handover holds for 10 frames and shows its banner for 20. */
function flow(input: GameInput = {}, changes: Partial<Pace> = {}) {
  const pace: Pace = {
    ...DEFAULT_PACE,
    opening: ({ cause }) => (cause === 'handover' ? { hold: 10, banner: 20, capsule: 7 } : { capsule: 7 }),
    extraLives: (score) => Math.floor(score / 1000),
    ...changes,
  };
  const clock = new FrameClock();
  const actor = createActor(gameMachine.provide(withPace(pace)), { input, clock });
  const orders: Order[] = [];
  actor.on('*', (order) => orders.push(order));
  actor.start();
  return {
    /** The orders that the last report, or the last wait, brought. */
    orders,
    hears(...reports: Report[]) {
      for (const type of reports) {
        orders.length = 0;
        actor.send({ type });
      }
      return this;
    },
    scores(points: number) {
      orders.length = 0;
      actor.send({ type: 'scored', points });
      return this;
    },
    waits(frames: number) {
      orders.length = 0;
      for (let frame = 0; frame < frames; frame++) {
        clock.beginFrame();
        clock.endFrame();
      }
      return this;
    },
    get now() {
      const snapshot = actor.getSnapshot();
      return {
        ...seatUp(snapshot.context),
        phase: phaseOf(snapshot),
        player: snapshot.context.up + 1,
        status: snapshot.status,
      };
    },
    get turn(): Turn {
      return actor.getSnapshot().context.turn;
    },
  };
}

const playing = (...parameters: Parameters<typeof flow>) => flow(...parameters).hears('capsuleOpened');

describe('a life', () => {
  test('a coin places the wave and buries the player', () => {
    const game = flow();
    expect(game.now).toMatchObject({ phase: 'respawning', score: 0, lives: 3, wave: 1, player: 1 });
    expect(game.orders).toEqual([{ type: 'placeWave', fromCoin: true }, BURY_PLAYER]);
  });

  test('the machine starts with no input at all', () => {
    expect(phaseOf(createActor(gameMachine, { input: undefined, clock: new FrameClock() }).start().getSnapshot())).toBe(
      'respawning',
    );
  });

  test("only the capsule's opening starts play, however long that takes", () => {
    const game = flow().waits(1000);
    expect([game.now.phase, game.hears('capsuleOpened').now.phase]).toEqual(['respawning', 'playing']);
  });

  test('a hit explodes the player, and the life goes when the explosion does', () => {
    const game = playing().hears('playerHit');
    expect([game.now.phase, game.now.lives, game.orders]).toEqual(['playerExploding', 3, [{ type: 'explodePlayer' }]]);
    game.hears('explosionEnded');
    expect([game.now.phase, game.now.lives, game.orders]).toEqual([
      'respawning',
      2,
      [{ type: 'resumeField' }, BURY_PLAYER],
    ]);
  });

  test('a player who is exploding or buried cannot be hit', () => {
    const game = playing().hears('playerHit', 'playerHit');
    expect(game.orders).toEqual([]);
    expect(game.hears('explosionEnded', ...DEATH).now).toMatchObject({ phase: 'respawning', lives: 2 });
  });

  test('the last life ends the game', () => {
    const game = playing({ lives: 1 }).hears(...DEATH);
    expect(game.orders).toEqual([]);
    expect(game.now).toMatchObject({ phase: 'gameOver', lives: 0, status: 'done' });
  });

  test('being overrun takes every life, even one earned during the explosion', () => {
    const game = playing({ lives: 5 }).hears('playerHit', 'overrun').scores(1000);
    expect(game.now.phase).toBe('playerExploding');
    expect(game.hears('explosionEnded').now).toMatchObject({ phase: 'gameOver', lives: 0 });
  });

  test('a game can pause after the explosion before it ends', () => {
    const game = playing({ lives: 1 }, { afterExplosion: 30 }).hears(...DEATH);
    expect([game.waits(29).now.phase, game.waits(1).now.phase]).toEqual(['playerExploding', 'gameOver']);
  });

  test('a life earned in that pause saves the game', () => {
    const game = playing({ lives: 1 }, { afterExplosion: 30 })
      .hears(...DEATH)
      .waits(29)
      .scores(1000);
    expect(game.waits(1).now).toMatchObject({ phase: 'respawning', lives: 1 });
  });
});

describe('the score', () => {
  test('points add up, and each threshold passed earns a life', () => {
    const game = playing().scores(990);
    expect([game.now.lives, game.orders]).toEqual([3, []]);
    expect([game.scores(10).now.lives, game.orders]).toEqual([4, [{ type: 'awardLife' }]]);
    expect(game.scores(2000).now).toMatchObject({ score: 3000, lives: 6 });
  });
});

describe('waves that start afresh', () => {
  test('a cleared wave is followed by a new field and a new player', () => {
    const game = playing().hears('waveCleared');
    expect([game.now.phase, game.now.wave, game.orders]).toEqual(['waveCleared', 1, [{ type: 'buryWave' }]]);
    expect(game.hears('waveDue').now).toMatchObject({ phase: 'respawning', wave: 2, lives: 3 });
    expect(game.turn).toMatchObject({ cause: 'wave', first: false });
    expect(game.orders).toEqual([{ type: 'placeWave', fromCoin: true }, BURY_PLAYER]);
  });

  test('a wave that falls due behind a banner does not cut the banner short', () => {
    const game = flow({}, { opening: () => ({ banner: 20, capsule: 7 }) }).waits(20);
    expect(game.hears('capsuleOpened', 'waveCleared', ...DEATH, 'waveDue').orders).toEqual([]);
    expect(game.waits(20).hears('waveDue').now.wave).toBe(2);
  });

  test('a wave is cleared once, and none is due before that', () => {
    expect(playing().hears('waveDue').now).toMatchObject({ phase: 'playing', wave: 1 });
    expect(playing().hears('waveCleared', 'waveCleared').orders).toEqual([]);
  });

  test.each<[string, Report[]]>([
    ['after', ['waveCleared', 'playerHit']],
    ['before', ['playerHit', 'waveCleared']],
  ])('hit just %s the last kill, the player loses the life and waits for the new wave', (_, reports) => {
    const game = playing().hears(...reports, 'waveDue');
    expect(game.now).toMatchObject({ phase: 'playerExploding', wave: 1 });
    expect(game.hears('explosionEnded').orders).toEqual([{ type: 'resumeField' }, { type: 'buryWave' }]);
    expect(game.now).toMatchObject({ phase: 'respawning', lives: 2, wave: 1 });
    expect(game.hears('waveDue').orders).toEqual([{ type: 'placeWave', fromCoin: true }, BURY_PLAYER]);
    expect(game.hears('capsuleOpened').now).toMatchObject({ phase: 'playing', lives: 2, wave: 2 });
  });
});

describe('waves that the player flies on through', () => {
  const flying = () => playing({}, { freshWaves: false });

  test('the next wave joins the player on the field', () => {
    const game = flying().hears('waveCleared', 'waveDue');
    expect([game.now.phase, game.now.wave, game.orders]).toEqual([
      'playing',
      2,
      [{ type: 'placeWave', fromCoin: false }],
    ]);
  });

  test('the next wave does not wait for an explosion', () => {
    expect(flying().hears('playerHit', 'waveCleared', 'waveDue').now).toMatchObject({
      phase: 'playerExploding',
      wave: 2,
    });
  });

  test('a new player does not wait for the next wave', () => {
    const game = flying().hears('waveCleared', ...DEATH);
    expect([game.now.phase, game.orders.at(-1)]).toEqual(['respawning', BURY_PLAYER]);
    expect(game.hears('capsuleOpened').now.phase).toBe('waveCleared');
  });
});

describe('two players', () => {
  type Game = ReturnType<typeof flow>;
  const pair = (lives = 3) => playing({ players: 2, lives });
  const handOver = (game: Game) =>
    game
      .hears(...DEATH)
      .waits(30)
      .hears('capsuleOpened');

  test("a death holds the field, shows the banner, then starts the other player's wave", () => {
    const game = pair().hears(...DEATH);
    expect(game.waits(9).now).toMatchObject({ phase: 'respawning', player: 1, lives: 2 });
    expect(game.waits(1).now).toMatchObject({ phase: 'respawning', player: 2, lives: 3 });
    expect(game.waits(19).orders).toEqual([]);
    expect(game.waits(1).orders).toEqual([{ type: 'placeWave', fromCoin: true }, BURY_PLAYER]);
    expect(game.turn).toEqual({ cause: 'handover', first: true, afterLastLife: false, players: 2 });
  });

  test('a returning player takes up their own field, score and wave', () => {
    const game = handOver(pair().scores(50).hears('waveCleared', 'waveDue', 'capsuleOpened'));
    expect(game.now).toMatchObject({ player: 2, score: 0, wave: 1 });
    expect(game.hears(...DEATH).waits(30).orders).toEqual([{ type: 'resumeField' }, BURY_PLAYER]);
    expect(game.now).toMatchObject({ player: 1, score: 50, wave: 2, lives: 2 });
  });

  test('a wave cleared in dying belongs to the player who cleared it', () => {
    const game = pair()
      .hears('waveCleared', ...DEATH, 'waveDue')
      .waits(30)
      .hears('capsuleOpened');
    expect(game.now).toMatchObject({ player: 2, phase: 'playing', wave: 1 });
    expect(game.hears(...DEATH).waits(30).orders).toContainEqual({ type: 'placeWave', fromCoin: true });
    expect(game.hears('capsuleOpened').now).toMatchObject({ player: 1, phase: 'playing', wave: 2 });
  });

  test('when one player is out the other plays on, and the game ends with the last of them', () => {
    const game = handOver(pair(1));
    expect(game.turn.afterLastLife).toBe(true);
    game.scores(1000).hears(...DEATH);
    expect([game.now.player, game.orders.at(-1)]).toEqual([2, BURY_PLAYER]);
    expect(game.hears('capsuleOpened', ...DEATH).now.phase).toBe('gameOver');
  });

  test('a game with no pauses hands over at once', () => {
    const game = playing({ players: 2 }, { opening: () => ({ capsule: 7 }) }).hears(...DEATH);
    expect([game.now.player, game.orders]).toEqual([2, [{ type: 'placeWave', fromCoin: true }, BURY_PLAYER]]);
  });
});
