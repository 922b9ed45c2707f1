import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cabinet } from '../../src/cabinet/cabinet.ts';
import { asteroids, invaders } from '../../src/engine.ts';
import { cabinetPaths, EVENTS, isResting, placeOf } from './cabinet-model.ts';
import { type Step, walk } from './model.ts';

/** The cabinet's manual: for each place, where an event leads and the orders that it gives. Any other does nothing. */
function manual(signers: number): Record<string, Record<string, string>> {
  const [play, demo] = ['game startGame', 'demo startDemo'];
  const attract = { start: play, restart: play };
  const page = { ...attract, confirm: play, 'open menu': 'menu', back: 'menu' };
  const inGame = { restart: play, quit: demo };
  const paused = { ...inGame, resume: 'game' };
  const over = { ...inGame, start: play, 'after gameOver': signers ? 'initials' : demo };
  const signed = signers > 1 ? 'initials sign' : 'highScores sign';
  return {
    demo: { ...page, sessionEnded: 'scoreTable', 'after demo': 'scoreTable' },
    scoreTable: { ...page, 'after page': 'howToPlay' },
    howToPlay: { ...page, 'after page': 'highScores' },
    highScores: { ...page, 'after page': demo },
    menu: {
      ...attract,
      back: demo,
      nextGame: 'menu startDemo',
      'open board': 'board',
      'open settings': 'settings',
      'open controls': 'controls',
    },
    board: { ...attract, back: 'menu' },
    settings: { ...attract, back: 'menu' },
    controls: { ...attract, back: 'menu' },
    game: { ...inGame, pause: 'pause', back: 'pause', away: 'pause', sessionEnded: 'gameOver reportResult' },
    pause: {
      ...paused,
      confirm: 'game',
      back: 'game',
      'open settings': 'pause.settings',
      'open controls': 'pause.controls',
    },
    'pause.settings': { ...paused, back: 'pause' },
    'pause.controls': { ...paused, back: 'pause' },
    gameOver: { ...over, 'after handsOff': signers ? 'initials' : 'playAgain' },
    playAgain: { ...over, confirm: play, back: demo },
    initials: {
      start: 'game sign startGame',
      restart: 'game sign startGame',
      quit: 'demo sign startDemo',
      confirm: signed,
      back: signed,
      'after signing': signed,
    },
  };
}

/** Whether the visitor wants attract mode still, and whether it has come to rest unattended. */
function motionAfter({ name, event, from, to }: Step): boolean[] {
  const inAttract = from.matches('attract');
  const calm = { calm: event.calm, ...(inAttract && { pause: true, resume: false }) }[name] ?? from.context.calm;
  const stillResting = isResting(from) && to.matches('attract') && name !== 'stir' && name !== 'resume';
  return [calm, name === 'after unattended' || stillResting];
}

test('in every state, every event does what the manual says and no more', () => {
  const untried = new Set(
    Object.entries(manual(0)).flatMap(([place, row]) => Object.keys(row).map((name) => `${place}: ${name}`)),
  );
  for (const path of cabinetPaths()) {
    walk(path, (step) => {
      if (step !== path.at(-1)) return;
      const { name, from, to, orders } = step;
      untried.delete(`${placeOf(from)}: ${name}`);
      const expected = manual(from.context.signers.length)[placeOf(from)][name] ?? placeOf(from);
      deepStrictEqual([placeOf(to), ...orders.map(({ type }) => type)].join(' '), expected);

      const [calm, resting] = motionAfter(step);
      const waits = /^(menu|board|settings|controls|pause)/.test(expected);
      const moves = /^(demo|game|playAgain|initials)/.test(expected);
      deepStrictEqual(
        [to.context.calm, isResting(to), to.hasTag('asleep'), to.hasTag('stepping')],
        [calm, resting, waits || resting || (calm && to.matches('attract')), moves],
      );
    });
  }
  expect([...untried]).toEqual([]);
});

const anyEvent = fc.oneof(
  // Only a real session says that it has ended.
  { weight: 6, arbitrary: fc.constantFrom(...EVENTS.filter(({ type }) => type !== 'sessionEnded')) },
  fc.record({ type: fc.constant('start'), game: fc.nat(1), players: fc.constantFrom(1, 2) }),
  fc.record({ type: fc.constant('typeLetter'), letter: fc.string({ unit: 'binary', maxLength: 2 }) }),
  fc.record({ type: fc.constantFrom('rollLetter', 'moveSlot'), by: fc.integer({ min: -50, max: 50 }) }),
);
const anyFrames = fc.record({ frames: fc.constantFrom(1, 30, 100, 500), buttons: fc.nat(31) });
/** Luck alone would seldom see a game out. */
const toTheEnd = fc.constant({ frames: 3000, buttons: 0, toTheEnd: true });

test('after any order of events and frames nothing has thrown, and Escape and Enter still lead to a game', () => {
  const screens = new Set<string>();
  const moves = fc.array(fc.oneof({ weight: 5, arbitrary: anyEvent }, { weight: 2, arbitrary: anyFrames }, toTheEnd), {
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(fc.nat(), moves, (seed, moves: any[]) => {
      const errors: unknown[] = [];
      const counts = { ended: 0, reported: 0 };
      const cabinet = new Cabinet([invaders, asteroids], {
        options: () => ({ seed, lives: 1 }),
        storage: () => undefined,
        scores: () => undefined,
        inspect: () => {},
        onPhaseChange: (phase) => (counts.ended += Number(phase === 'gameOver')),
        onScore: () => {},
        onGameOver: () => counts.reported++,
        onError: (error) => errors.push(error),
      });
      cabinet.switchOn();
      cabinet.subscribe(() => screens.add(cabinet.state.screen));
      const pass = ({ frames, buttons = 0, toTheEnd = false }) => {
        for (let frame = 0; frame < frames && cabinet.awake && (cabinet.running || !toTheEnd); frame++)
          cabinet.tick(() => buttons);
      };

      for (const move of moves) {
        if (move.type) cabinet.send(move);
        else pass(move);
        expect(cabinet.state.initials.letters).toHaveLength(3);
      }
      for (let tries = 0; tries < 6 && !cabinet.running; tries++) {
        const inMenu = ['menu', 'board', 'settings', 'controls'].includes(cabinet.state.screen);
        cabinet.send({ type: inMenu ? 'back' : 'confirm' });
        if (!cabinet.running) pass({ frames: 100 });
      }
      const { frame } = cabinet.play.session;
      const { screen } = cabinet.state;
      pass({ frames: 1 });
      expect([errors, screen, cabinet.play.session.frame]).toEqual([[], 'game', frame + 1]);
      expect(counts.reported).toBe(counts.ended);
    }),
    { seed: 1978, numRuns: 50 },
  );
  expect([...screens]).toEqual(expect.arrayContaining(['menu', 'pause', 'gameOver', 'playAgain', 'initials']));
});
