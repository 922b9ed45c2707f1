import { sharing } from './runs.ts';
import { adjusting, cabinet, forgetOpened, openRun, opens, start } from './setup.ts';

/** Attract mode: which page shows, and whether anything moves. */
export const attract = cabinet.createStateConfig({
  id: 'attract',
  type: 'parallel',
  invoke: { id: 'findSave', src: 'findSave', onDone: { actions: 'noteSave' }, onError: { actions: 'noteSave' } },
  on: { start, restart: start, watch: openRun, continue: { guard: 'hasSave', ...openRun } },
  states: {
    page: {
      initial: 'showing',
      states: {
        showing: {
          initial: 'demo',
          on: {
            confirm: start,
            open: { guard: { type: 'opens', params: 'menu' }, target: 'menus' },
            // Escape, which is `back`, has nothing to back out of here, and is left to the page.
            'press.undo': 'menus',
            'press.menu': 'menus',
          },
          states: {
            demo: {
              id: 'demo',
              tags: ['demo', 'stepping'],
              entry: 'startDemo',
              on: { sessionEnded: 'scoreTable' },
              after: { demo: 'scoreTable' },
            },
            scoreTable: { tags: 'scoreTable', after: { page: 'howToPlay' } },
            howToPlay: { tags: 'howToPlay', after: { page: 'highScores' } },
            highScores: {
              id: 'highScores',
              tags: 'highScores',
              on: {
                confirm: { guard: 'twoHavePlayed', target: '#inGame' },
                share: { guard: 'justPlayed', target: '#share' },
              },
              after: { page: { target: 'demo', actions: 'nextGame' } },
            },
          },
        },
        menus: {
          tags: 'asleep',
          exit: forgetOpened,
          initial: 'menu',
          states: {
            menu: {
              tags: 'menu',
              on: {
                open: [opens('board'), opens('settings'), opens('controls')],
                nextGame: { actions: ['nextGame', 'startDemo'] },
                back: '#demo',
              },
            },
            board: {
              id: 'board',
              tags: 'board',
              on: {
                back: 'menu',
                turnTable: { actions: 'turnTable' },
                'press.left': { actions: cabinet.raise({ type: 'turnTable', by: -1 }) },
                'press.right': { actions: cabinet.raise({ type: 'turnTable', by: 1 }) },
              },
            },
            settings: { tags: 'settings', on: { back: 'menu', ...adjusting } },
            controls: { tags: 'controls', on: { back: 'menu' } },
            share: { id: 'share', ...sharing('#highScores') },
          },
        },
      },
    },
    motion: {
      initial: 'moving',
      on: {
        pause: { actions: { type: 'setHeld', params: true } },
        resume: { target: '.moving', actions: { type: 'setHeld', params: false } },
        // Only the visitor can ask for motion after all.
        'press.pause': {
          target: '.moving',
          actions: [
            { type: 'setCalm', params: false },
            { type: 'setHeld', params: false },
          ],
        },
      },
      states: {
        moving: {
          always: { guard: 'calm', target: 'still' },
          on: {
            stir: { target: 'moving', reenter: true },
            'press.pause': { actions: { type: 'setCalm', params: true } },
          },
          after: { unattended: 'resting' },
        },
        still: { tags: 'asleep', always: { guard: 'lively', target: 'moving' } },
        resting: { tags: 'asleep', on: { stir: 'moving' } },
      },
    },
  },
});
