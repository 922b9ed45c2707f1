import { cabinet, start } from './setup.ts';

/** In seconds. */
const SKIP = 5;

/** A run is being fetched, read and played through, to learn its score and its landmarks. */
export const opening = cabinet.createStateConfig({
  id: 'opening',
  tags: ['opening', 'asleep'],
  on: { back: 'attract' },
  invoke: {
    id: 'open',
    src: 'openRun',
    input: ({ context }) => context.source,
    onDone: [
      { guard: 'runGone', target: 'attract' },
      { guard: { type: 'from', params: 'challenge' }, target: 'attract', actions: 'noteRun' },
      { guard: { type: 'from', params: 'save' }, target: 'continuing', actions: ['noteRun', 'chooseSave'] },
      { guard: 'calmReplay', target: '#replayPaused', actions: 'noteRun' },
      { target: 'replay', actions: 'noteRun' },
    ],
    onError: { target: 'failed', actions: ['noteLoadError', 'reportError'] },
  },
});

/** A snapshot holds no flyers, so a saved game is taken up by playing its buttons again. */
export const continuing = cabinet.createStateConfig({
  tags: ['opening', 'asleep', 'seeking'],
  entry: 'continueGame',
  invoke: {
    id: 'catchUp',
    src: 'catchUp',
    onDone: { target: 'inGame.paused', actions: 'noteStatus' },
    onError: { target: 'failed', actions: ['stopGame', 'noteCrash', 'reportError'] },
  },
});

/** The page with a link to a run. */
export function sharing(back: string): ReturnType<typeof cabinet.createStateConfig> {
  return cabinet.createStateConfig({
    tags: ['share', 'asleep'],
    entry: 'forgetLink',
    on: { back },
    invoke: {
      id: 'link',
      src: 'makeLink',
      onDone: { actions: 'noteLink' },
      onError: { actions: ['noteLink', 'reportError'] },
    },
  });
}

const playOn = [
  { guard: 'atEnd', target: 'playing', actions: ['notePosition', cabinet.raise({ type: 'seek', frame: 0 })] },
  { target: 'playing' },
] as const;
const race = { target: '#inGame', actions: 'chooseRace' } as const;

/** A run being watched. Nothing in it is reported to the host as a score or a result. */
export const replay = cabinet.createStateConfig({
  entry: 'startReplay',
  initial: 'watching',
  on: { start, restart: start, quit: 'attract' },
  states: {
    watching: {
      tags: 'replay',
      type: 'parallel',
      on: {
        race,
        confirm: race,
        share: 'share',
        back: [{ guard: 'fromTable', target: '#board', actions: 'startDemo' }, { target: '#attract' }],
        changeSpeed: { actions: 'changeSpeed' },
        'press.start': race,
        'press.left': { actions: { type: 'skip', params: -SKIP } },
        'press.right': { actions: { type: 'skip', params: SKIP } },
        'press.up': { actions: cabinet.raise({ type: 'changeSpeed', by: 1 }) },
        'press.down': { actions: cabinet.raise({ type: 'changeSpeed', by: -1 }) },
      },
      states: {
        motion: {
          initial: 'playing',
          states: {
            playing: {
              tags: 'stepping',
              always: { guard: 'atEnd', target: 'paused' },
              on: { pause: 'paused', 'press.pause': 'paused', 'press.select': 'paused' },
            },
            paused: {
              id: 'replayPaused',
              tags: 'asleep',
              on: { resume: playOn, 'press.pause': playOn, 'press.select': playOn },
            },
          },
        },
        position: {
          initial: 'found',
          on: { seek: { target: '.seeking', actions: 'notePosition' } },
          states: {
            found: {},
            seeking: {
              tags: ['asleep', 'seeking'],
              invoke: {
                id: 'seek',
                src: 'seek',
                input: ({ context }) => context.status.position ?? 0,
                onDone: { target: 'found', actions: 'noteStatus' },
              },
            },
          },
        },
      },
    },
    share: sharing('#replayPaused'),
  },
});
