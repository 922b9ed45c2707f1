import { describe, expect, test } from 'vitest';
import { Button, createDriver, createSession, invaders } from '../../src/engine.ts';
import { recordingMix, scene } from '../../src/testing/index.ts';
import { Dot, tiny, tinyGame } from '../core/tiny-game.ts';

describe('starting a game', () => {
  test('with only a game named, one player starts on wave 1 with three lives', () => {
    const session = createSession({ game: invaders });
    expect([session.frame, session.phase]).toEqual([0, 'respawning']);
    expect(session.hud).toEqual({ score: 0, scores: [0], lives: 3, wave: 1, player: 1 });
    expect(session.options).toEqual({ seed: 0, players: 1, lives: 3, wave: 1 });
  });

  test.each([
    { seed: 0, players: 1, lives: 1, wave: 1 },
    { seed: 0xffff_ffff, players: 2, lives: 99, wave: 999 },
  ])('the ends of each range are allowed: %o', (options) => {
    const { hud } = createSession({ game: invaders, ...options });
    expect([hud.lives, hud.wave, hud.scores.length]).toEqual([options.lives, options.wave, options.players]);
  });

  describe.each([
    ['lives', 'a whole number from 1 to 99', [0, 100]],
    ['wave', 'a whole number from 1 to 999', [0, 1000]],
    ['players', '1 or 2', [0, 3]],
    ['seed', 'a whole number from 0 to 4294967295', [-1, 2 ** 32]],
  ])('%s must be %s', (name, valid, outside) => {
    test.each([...outside, 1.5, Number.NaN, Number.POSITIVE_INFINITY, '2', null])('%o is refused', (value) => {
      const create = () => createSession({ game: invaders, [name]: value });
      expect(create).toThrow(RangeError);
      expect(create).toThrow(`${name} must be ${valid}, not ${typeof value === 'string' ? `"${value}"` : value}.`);
    });
  });

  test.each(['pong', '', 'constructor', undefined, null, 7, { id: 'invaders' }])(
    '%o is no game, and the error says what is',
    (game: any) => {
      expect(() => createSession({ game })).toThrow(/^game must be .*"invaders".*, not /);
    },
  );

  test('leaving the options out altogether asks for a game', () => {
    expect(() => (createSession as any)()).toThrow(/^game must be/);
  });

  test.each(['invaders', 'INVADERS', '  Invaders\n'])('%j names Space Invaders', (game: any) => {
    expect(createSession({ game }).game).toBe(invaders);
  });

  test("a Driver's name is read in the same way, and an unknown one is refused", () => {
    const { session } = scene({ game: invaders }).until('playing');
    expect(createDriver(' Invaders' as any, ' ROOKIE ' as any)(session) & Button.fire).toBe(Button.fire);
    expect(() => createDriver(invaders, 'wizard' as any)).toThrow(/^driver must be .*"rookie".*, not "wizard"/);
  });
});

describe('stepping', () => {
  test('a step is a frame, with or without buttons', () => {
    const session = createSession({ game: invaders });
    session.step();
    session.step(Button.left | Button.fire);
    expect(session.frame).toBe(2);
  });

  test.each([-1, 256, 0.5, 'fire', null])('%o is not a set of buttons, and no frame passes', (buttons: any) => {
    const session = createSession({ game: invaders });
    expect(() => session.step(buttons)).toThrow(/^buttons must be/);
    expect(session.frame).toBe(0);
  });

  test('stepping a finished game does nothing', () => {
    const game = scene({ game: invaders, lives: 1 }).until('gameOver');
    const look = () => [game.frame, game.phase, game.hud, game.session.flyers(), game.cues.length];
    const atTheEnd = look();
    game.run(300, Button.right | Button.fire);
    expect(look()).toEqual(atTheEnd);
  });

  test('two games at once do not disturb each other', () => {
    const [alone, watched, other] = [0, 0, 5].map((seed) => scene({ game: invaders, seed }));
    for (let frame = 0; frame < 600; frame++) {
      watched?.run();
      other?.run(1, frame % 8);
    }
    expect(watched?.session.flyers()).toEqual(alone?.run(600).session.flyers());
  });

  test("an error in a game's own code reaches whoever stepped", () => {
    const game = tiny([Dot], {
      wave: (mix) => (mix.status.hud.wave === 1 ? [] : expect.unreachable('no second wave')),
      pace: { opening: () => ({ capsule: 1 }), betweenWaves: 5 },
    }).until('playing');
    game.mix.report.waveCleared();
    expect(() => game.run(5)).toThrow('no second wave');
  });
});

describe('looking', () => {
  test('flyers() gives fresh plain objects, so scribbling on them changes nothing', () => {
    const { session } = scene({ game: invaders }).runTo(200);
    const flyers = session.flyers();
    const copy = JSON.parse(JSON.stringify(flyers));
    expect(flyers).toStrictEqual(copy);
    for (const flyer of flyers) flyer.x = -1;
    flyers.length = 0;
    expect(session.flyers()).toStrictEqual(copy);
  });

  test('a list that was taken earlier does not move with the game', () => {
    const game = scene({ game: invaders }).until('playing');
    const before = game.seen('player');
    expect([game.run(5, Button.right).seen('player')[0]?.x, before[0]?.x]).toEqual([21, 16]);
  });

  test('the hud is the same object until it changes, and cannot be written to', () => {
    const game = scene({ game: invaders });
    const { hud } = game;
    expect(game.until('playing').hud).toBe(hud);
    expect(() => Object.assign(hud, { lives: 99 })).toThrow(TypeError);
    expect([game.until('respawning').hud.lives, hud.lives]).toEqual([2, 3]);
  });

  test('a flyer keeps its id for life, and no later flyer gets it', () => {
    const game = scene({ game: invaders, lives: 20 });
    const hands = createDriver(invaders);
    const kinds = new Map<number, string>();
    const cannons = new Set<number>();
    let present = new Set<number>();
    while (game.run(1, hands).phase !== 'gameOver') {
      const flyers = game.session.flyers();
      for (const { id, kind } of flyers) {
        if (kinds.has(id) && (kinds.get(id) !== kind || !present.has(id)))
          expect.unreachable(`Id ${id} came back as ${kind}.`);
        kinds.set(id, kind);
        if (kind === 'player') cannons.add(id);
      }
      present = new Set(flyers.map(({ id }) => id));
      if (present.size < flyers.length) expect.unreachable('Two flyers share an id.');
    }
    expect(cannons.size).toBe(game.phases.filter(({ phase }) => phase === 'playing').length);
    expect([...kinds.values()].filter((kind) => kind === 'invader')).toHaveLength(55 * game.hud.wave);
  });

  test("two players' flyers never share an id", () => {
    const game = scene({ game: invaders, players: 2 }).until('playing');
    const first = new Set(game.session.flyers().map(({ id }) => id));
    game
      .until(() => game.hud.player === 2)
      .until('playing')
      .run(55);
    expect(game.seen('invader')).toHaveLength(55);
    expect(game.session.flyers().filter(({ id }) => first.has(id))).toEqual([]);
  });
});

test.each([
  [
    () => createSession({ game: invaders, live: 5 } as any),
    'game, seed, players, lives, wave, timeLimit, goal or inspect, not "live"',
  ],
  [() => createSession({ game: invaders, inspect: {} }), 'inspect must be a function, or an observer'],
  [() => scene({ game: invaders }).until('playing', { limt: 5 } as any), 'hands or limit, not "limt"'],
  [() => recordingMix(invaders, { wav: 2 } as any), 'seed, score, lives or wave, not "wav"'],
])('an unknown option is named: %$', (create, message) => {
  expect(create).toThrow(message);
});

test("asked for the ace of a game of one's own, createDriver says how to get it, or that there is none", async () => {
  const game = tinyGame([], { ace: async () => () => () => Button.fire });
  expect(() => createDriver(game, 'ace')).toThrow('const driver = (await game.ace())();');
  expect((await game.ace())()(createSession({ game }))).toBe(Button.fire);
  expect(() => createDriver(tinyGame([]), 'ace')).toThrow('driver must be "rookie", since tiny has no ace');
});
