import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { waitFor } from 'xstate';
import { Cabinet } from '../../src/cabinet/cabinet.ts';
import { cabinetMachine, isRunning, screenOf } from '../../src/machines/cabinet-machine.ts';
import { FLOW_EVENTS } from '../../src/testing/cabinet-paths.ts';
import { pathsOf, type Step } from '../../src/testing/index.ts';
import { isResting, placeOf } from './cabinet-model.ts';
import { walk } from './model.ts';

const PRESSES = ['up', 'down', 'left', 'right', 'enter', 'select', 'start', 'undo', 'menu', 'pause'].map(
  (key) => `press.${key}`,
);
const EVENTS: any[] = [
  ...FLOW_EVENTS,
  ...[...PRESSES, 'load', 'recheck', 'retry', 'crashed'].map((type) => ({ type })),
];
const LOAD_ENDS = [
  { type: 'xstate.done.actor.load', output: ['game-1'] },
  { type: 'xstate.error.actor.load', error: new Error('Offline') },
];

/** The cabinet's manual: for each place, where an event leads and the orders that it gives. Any other does nothing. */
function manual({ signers: { length: signers }, initials }): Record<string, Record<string, string>> {
  const [play, demo] = ['game startGame', 'demo startDemo'];
  const attract = { start: play, restart: play };
  const page = { ...attract, confirm: play, 'open menu': 'menu', 'press.undo': 'menu', 'press.menu': 'menu' };
  const inGame = { restart: play, quit: demo };
  const paused = { ...inGame, resume: 'game', 'press.pause': 'game', 'press.start': 'game' };
  const over = { ...inGame, start: play, 'after gameOver': signers ? 'initials' : demo };
  const signed = signers > 1 ? 'initials sign' : 'highScores sign';
  const adjusts = (place) => ({ 'press.left': `${place} adjust`, 'press.right': `${place} adjust` });
  const withButtons = {
    loading: { done: demo, error: 'failed reportError' },
    failed: { retry: 'loading', confirm: 'loading', crashed: 'failed' },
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
    board: { ...attract, back: 'menu', 'press.left': 'board', 'press.right': 'board' },
    settings: { ...attract, back: 'menu', ...adjusts('settings') },
    controls: { ...attract, back: 'menu' },
    pause: {
      ...paused,
      confirm: 'game',
      back: 'game',
      'open settings': 'pause.settings',
      'open controls': 'pause.controls',
    },
    'pause.settings': { ...paused, back: 'pause', ...adjusts('pause.settings') },
    'pause.controls': { ...paused, back: 'pause' },
    gameOver: { ...over, 'after handsOff': signers ? 'initials' : 'playAgain' },
    playAgain: { ...over, confirm: play, back: demo },
  };
  const rows = {
    ...Object.fromEntries(
      Object.entries(withButtons).map(([place, row]: any) => [
        place,
        {
          ...Object.fromEntries(PRESSES.slice(0, 4).map((press) => [press, `${place} moveFocus`])),
          ...Object.fromEntries(PRESSES.slice(4, 7).map((press) => [press, `${place} activate`])),
          'press.undo': row.back ?? place,
          'press.menu': row.back ?? place,
          ...row,
        },
      ]),
    ),
    game: {
      ...inGame,
      ...Object.fromEntries(
        ['pause', 'back', 'away', 'press.pause', 'press.start', 'press.menu'].map((name) => [name, 'pause']),
      ),
      sessionEnded: 'gameOver reportResult',
    },
    initials: {
      start: 'game sign startGame',
      restart: 'game sign startGame',
      quit: 'demo sign startDemo',
      ...Object.fromEntries(
        ['confirm', 'back', 'after signing', 'press.enter', 'press.start', 'press.menu'].map((name) => [name, signed]),
      ),
      'press.select': initials.slot === 2 ? signed : 'initials',
      load: 'loading sign',
      crashed: 'failed sign reportError',
    },
  };
  return Object.fromEntries(
    Object.entries(rows).map(([place, row]) => [place, { load: 'loading', crashed: 'failed reportError', ...row }]),
  );
}

/** Whether the visitor and the host want attract mode still, and whether it has come to rest unattended. */
function motionAfter({ name, event, from, to }: Step): boolean[] {
  let { calm, held } = from.context;
  if (name === 'calm') calm = event.calm;
  if (from.matches('attract')) {
    if (name === 'pause' || name === 'resume') held = name === 'pause';
    // The visitor's own button stops a demo that moves, and sets any other going.
    if (name === 'press.pause') [calm, held] = [!calm && !held && !isResting(from), false];
  }
  const onlyAdjusts = /left|right/.test(name) && /board|settings/.test(placeOf(from));
  const wakes =
    ['stir', 'resume', ...PRESSES].includes(name) && !onlyAdjusts && !['press.undo', 'press.menu'].includes(name);
  return [calm, held, name === 'after unattended' || (isResting(from) && to.matches('attract') && !wakes)];
}

test('in every state, every event does what the manual says and no more', () => {
  const rows = Object.entries(manual({ signers: [], initials: {} }));
  const untried = new Set(rows.flatMap(([place, row]) => Object.keys(row).map((name) => `${place}: ${name}`)));
  const paths = pathsOf(cabinetMachine, {
    input: { games: 2 },
    key: ({ calm, held, signers, initials }) => [calm, held, signers.length, signers.length > 0 && initials.slot],
    // No frame passes while the cabinet is asleep.
    events: (snapshot, delays) => [
      ...EVENTS,
      ...(snapshot.matches('loading') ? LOAD_ENDS : []),
      ...(snapshot.hasTag('asleep') ? [] : delays),
    ],
  });
  for (const path of paths) {
    walk(path, (step) => {
      if (step !== path.at(-1)) return;
      const { name, from, to, orders } = step;
      untried.delete(`${placeOf(from)}: ${name}`);
      const expected = manual(from.context)[placeOf(from)][name] ?? placeOf(from);
      deepStrictEqual([placeOf(to), ...orders.map(({ type }) => type)].join(' '), expected);

      const [calm, held, resting] = motionAfter(step);
      const heedless = !/^(stir|typeLetter|rollLetter|moveSlot|press\.(?!pause))/.test(name);
      const unattended =
        expected === 'initials' &&
        placeOf(from) === 'initials' &&
        (name === 'away' || (from.hasTag('asleep') && heedless));
      const waits = unattended || /^(menu|board|settings|controls|pause|loading|failed)/.test(expected);
      const moves = /^(demo|game|playAgain|initials)/.test(expected);
      deepStrictEqual(
        [to.context.calm, to.context.held, isResting(to), to.hasTag('asleep'), to.hasTag('stepping')],
        [calm, held, resting, waits || resting || ((calm || held) && to.matches('attract')), moves],
      );
    });
  }
  expect([...untried]).toEqual([]);
});

const anyEvent = fc.oneof(
  // Only a real session says that it has ended.
  {
    weight: 6,
    arbitrary: fc.constantFrom(
      ...EVENTS.filter(({ type }) => !['sessionEnded', 'load', 'recheck', 'crashed'].includes(type)),
    ),
  },
  fc.record({ type: fc.constant('start'), game: fc.nat(1), players: fc.constantFrom(1, 2) }),
  fc.record({ type: fc.constant('typeLetter'), letter: fc.string({ unit: 'binary', maxLength: 2 }) }),
  fc.record({ type: fc.constantFrom('rollLetter', 'moveSlot'), by: fc.integer({ min: -50, max: 50 }) }),
);
const anyFrames = fc.record({ frames: fc.constantFrom(1, 30, 100, 500), buttons: fc.nat(31) });
/** Luck alone would seldom see a game out. */
const toTheEnd = fc.constant({ frames: 3000, buttons: 0, toTheEnd: true });

test('after any order of events and frames nothing has thrown, and Escape and Enter still lead to a game', async () => {
  const screens = new Set<string>();
  const moves = fc.array(fc.oneof({ weight: 5, arbitrary: anyEvent }, { weight: 2, arbitrary: anyFrames }, toTheEnd), {
    maxLength: 40,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(fc.nat(), moves, async (seed, moves: any[]) => {
      const errors: unknown[] = [];
      const counts = { ended: 0, reported: 0 };
      const host: any = {
        seed,
        driver: 'rookie',
        onPhaseChange: (phase) => (counts.ended += Number(phase === 'gameOver')),
        onGameOver: () => counts.reported++,
        onError: (error) => errors.push(error),
      };
      const cabinet = new Cabinet(() => host, {
        three: async () => {},
        interaction: async () => {},
        replayBar: async () => {},
      });
      const { actor } = cabinet;
      actor.send({ type: 'configure', options: { players: 1, lives: 1, wave: 1 } });
      await waitFor(actor, (snapshot) => snapshot.matches('attract'));
      const screen = () => screenOf(actor.getSnapshot()) as string;
      const running = () => isRunning(actor.getSnapshot());
      actor.subscribe(() => screens.add(screen()));
      const pass = ({ frames, buttons = 0, toTheEnd = false }) => {
        for (
          let frame = 0;
          frame < frames && !actor.getSnapshot().hasTag('asleep') && (running() || !toTheEnd);
          frame++
        )
          cabinet.tick(() => buttons);
      };

      for (const move of moves) {
        if (move.type) actor.send(move);
        else pass(move);
        expect(actor.getSnapshot().context.initials.letters).toHaveLength(3);
      }
      for (let tries = 0; tries < 6 && !running(); tries++) {
        actor.send({ type: ['menu', 'board', 'settings', 'controls'].includes(screen()) ? 'back' : 'confirm' });
        if (!running()) pass({ frames: 100 });
      }
      const [before, frame] = [screen(), cabinet.play.session.frame];
      pass({ frames: 1 });
      expect([errors, before, cabinet.play.session.frame]).toEqual([[], 'game', frame + 1]);
      expect(counts.reported).toBe(counts.ended);
    }),
    { seed: 1978, numRuns: 50 },
  );
  expect([...screens]).toEqual(expect.arrayContaining(['menu', 'pause', 'gameOver', 'playAgain', 'initials']));
});
