import { adjusting, cabinet, forgetOpened, opens } from './setup.ts';

/** A visitor's game, running or paused. */
export const inGame = cabinet.createStateConfig({
  id: 'inGame',
  entry: 'reach',
  // Not on entry, since a game that was left for a load is taken up again in `paused`.
  initial: { target: 'running', actions: 'startGame' },
  on: {
    restart: { target: 'inGame', reenter: true, actions: 'dropSave' },
    quit: { target: 'attract', actions: 'dropSave' },
    load: { target: 'loading', actions: ['saveGame', 'noteGiven'] },
  },
  states: {
    running: {
      id: 'running',
      tags: ['game', 'stepping'],
      on: {
        pause: 'paused',
        back: 'paused',
        away: 'paused',
        'press.pause': 'paused',
        'press.start': 'paused',
        'press.menu': 'paused',
        // The other keys and buttons are the game's.
        'press.*': {},
        sessionEnded: { target: '#gameOver', actions: ['noteStatus', 'noteSigners', 'dropSave'] },
      },
    },
    paused: {
      tags: 'asleep',
      exit: forgetOpened,
      initial: 'pause',
      on: { resume: 'running', 'press.pause': 'running', 'press.start': 'running' },
      states: {
        pause: {
          tags: 'pause',
          on: { confirm: '#running', back: '#running', open: [opens('settings'), opens('controls')] },
        },
        settings: { tags: 'settings', on: { back: 'pause', ...adjusting } },
        controls: { tags: 'controls', on: { back: 'pause' } },
      },
    },
  },
});
