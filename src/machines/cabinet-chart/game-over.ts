import { cabinet, openRun, start } from './setup.ts';

const mashed = { target: 'handsOff', reenter: true } as const;
const edit = { target: '.editing', actions: ['editInitials', 'keepInitials'] } as const;
const toSign = [
  { guard: 'nameToSign', target: '#name' },
  { guard: 'someoneToSign', target: '#initials' },
] as const;
const waysOn = { confirm: '#inGame', back: '#attract', watch: openRun, share: '#share' } as const;

/** What the entry of initials and the entry of a name have in common. */
const signing = {
  exit: 'sign',
  initial: 'editing',
  states: {
    editing: { on: { away: 'unattended' }, after: { signing: 'signed' } },
    unattended: { tags: 'asleep' },
    signed: { type: 'final' },
  },
} as const;
const done = {
  stir: '.editing',
  'press.enter': '.signed',
  'press.start': '.signed',
  confirm: '.signed',
  back: '.signed',
} as const;

function nextSigner(target: string) {
  return [{ guard: 'anotherToSign', target, reenter: true, actions: 'nextSigner' }, { target: '#highScores' }] as const;
}

/** The end of a visitor's game, and the signing of its high scores. However it is left, every one of them is signed. */
export const gameOver = cabinet.createStateConfig({
  id: 'gameOver',
  tags: 'stepping',
  entry: ['reportResult', 'signForPlayer'],
  exit: 'signTheRest',
  initial: 'showing',
  on: {
    start,
    restart: 'inGame',
    quit: 'attract',
    // A host that asks for the name on its own screen gives it now.
    configure: { guard: 'nobodyAsked', actions: ['noteOptions', 'signForPlayer'] },
  },
  states: {
    showing: {
      initial: 'handsOff',
      always: { guard: 'leftToHost', target: 'held' },
      after: { gameOver: [...toSign, { guard: 'movesOn', target: '#attract' }, { target: 'waiting' }] },
      states: {
        handsOff: {
          description: 'A key still being mashed only prolongs this',
          tags: 'gameOver',
          on: { confirm: mashed, back: mashed, stir: mashed },
          after: { handsOff: [...toSign, { target: 'inviting' }] },
        },
        inviting: { tags: 'playAgain', on: waysOn },
      },
    },
    waiting: { description: 'With no signing, it stays for the visitor', tags: ['playAgain', 'asleep'], on: waysOn },
    held: { description: "With no signing, the host's own screen stays for the host", tags: ['gameOver', 'asleep'] },
    name: {
      ...signing,
      id: 'name',
      tags: ['name', 'signing'],
      entry: 'keepInitials',
      on: { ...done, typeName: { target: '.editing', actions: ['editName', 'keepInitials'] } },
      onDone: nextSigner('name'),
    },
    initials: {
      ...signing,
      id: 'initials',
      tags: ['initials', 'signing'],
      entry: ['offerInitials', 'keepInitials'],
      on: {
        ...done,
        typeLetter: edit,
        rollLetter: edit,
        moveSlot: edit,
        'press.undo': edit,
        'press.up': { actions: cabinet.raise({ type: 'rollLetter', by: 1 }) },
        'press.down': { actions: cabinet.raise({ type: 'rollLetter', by: -1 }) },
        'press.left': { actions: cabinet.raise({ type: 'moveSlot', by: -1 }) },
        'press.right': { actions: cabinet.raise({ type: 'moveSlot', by: 1 }) },
        'press.select': [
          { guard: 'onLastLetter', target: '.signed' },
          { actions: cabinet.raise({ type: 'moveSlot', by: 1 }) },
        ],
      },
      onDone: nextSigner('initials'),
    },
  },
});
