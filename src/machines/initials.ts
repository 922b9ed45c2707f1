/** Three letters being entered, and which of them is being changed. */
export interface Initials {
  readonly letters: readonly string[];
  readonly slot: number;
  /** Whether the last letter has just been typed. The cursor cannot move past it, so it is still on it. */
  readonly typedLast?: true;
}

export const FIRST_INITIALS: Initials = { letters: ['A', 'A', 'A'], slot: 0 };
export const LAST_SLOT = 2;

const WHEEL = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-'];

export function moveSlot({ letters, slot }: Initials, by: number): Initials {
  return { letters, slot: Math.min(Math.max(slot + by, 0), LAST_SLOT) };
}

/** A keyboard may type a letter of any script. */
export function typeLetter({ letters, slot }: Initials, typed: string): Initials {
  const [letter = '-'] = typed.toUpperCase();
  const changed = { letters: letters.with(slot, letter), slot };
  return slot === LAST_SLOT ? { ...changed, typedLast: true } : moveSlot(changed, 1);
}

/** Puts the cursor on the letter that was entered last, as Backspace does. */
export function stepBack(initials: Initials): Initials {
  return moveSlot(initials, initials.typedLast ? 0 : -1);
}

export function rollLetter(initials: Initials, by: number, slot = initials.slot): Initials {
  const letter = WHEEL.at((WHEEL.indexOf(initials.letters[slot] ?? '') + by) % WHEEL.length) as string;
  return { letters: initials.letters.with(slot, letter), slot };
}
