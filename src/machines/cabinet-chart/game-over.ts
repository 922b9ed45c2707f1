import { cabinet, openRun, start } from './setup.ts';

const mashed = { target: 'handsOff', reenter: true } as const;
const edit = { target: '.editing', actions: ['editInitials', 'keepInitials'] } as const;

/** The end of a visitor's game, and the signing of its high scores. However it is left, every one of them is signed. */
export const gameOver = cabinet.createStateConfig({
  id: 'gameOver',
  tags: 'stepping',
  entry: 'reportResult',
  exit: 'signTheRest',
  initial: 'showing',
  on: { start, restart: 'inGame', quit: 'attract' },
  states: {
    showing: {
      initial: 'handsOff',
      after: { gameOver: [{ guard: 'someoneToSign', target: 'initials' }, { target: '#attract' }] },
      states: {
        handsOff: {
          description: 'A key still being mashed only prolongs this',
          tags: 'gameOver',
          on: { confirm: mashed, back: mashed, stir: mashed },
          after: { handsOff: [{ guard: 'someoneToSign', target: '#initials' }, { target: 'inviting' }] },
        },
        inviting: { tags: 'playAgain', on: { confirm: '#inGame', back: '#attract', watch: openRun, share: '#share' } },
      },
    },
    initials: {
      id: 'initials',
      tags: 'initials',
      entry: ['offerInitials', 'keepInitials'],
      exit: 'sign',
      initial: 'editing',
      on: {
        typeLetter: edit,
        rollLetter: edit,
        moveSlot: edit,
        'press.undo': edit,
        stir: '.editing',
        'press.up': { actions: cabinet.raise({ type: 'rollLetter', by: 1 }) },
        'press.down': { actions: cabinet.raise({ type: 'rollLetter', by: -1 }) },
        'press.left': { actions: cabinet.raise({ type: 'moveSlot', by: -1 }) },
        'press.right': { actions: cabinet.raise({ type: 'moveSlot', by: 1 }) },
        'press.select': [
          { guard: 'onLastLetter', target: '.signed' },
          { actions: cabinet.raise({ type: 'moveSlot', by: 1 }) },
        ],
        'press.enter': '.signed',
        'press.start': '.signed',
        confirm: '.signed',
        back: '.signed',
      },
      states: {
        editing: { on: { away: 'unattended' }, after: { signing: 'signed' } },
        unattended: { tags: 'asleep' },
        signed: { type: 'final' },
      },
      onDone: [
        { guard: 'anotherToSign', target: 'initials', reenter: true, actions: 'nextSigner' },
        { target: '#highScores' },
      ],
    },
  },
});
