/** Three letters being entered, and which of them is being changed. */
export interface Initials {
  readonly letters: readonly string[];
  readonly slot: number;
  /** Whether they are still as they were offered. Like selected text, they then all give way to a typed letter or Backspace. */
  readonly offered?: true;
}

export const FIRST_INITIALS: Initials = { letters: ['A', 'A', 'A'], slot: 0, offered: true };
export const LAST_SLOT = 2;

/** Signed initials are always three characters, so this stands where there is no letter. */
const BLANK = '-';
const BLANKS = [BLANK, BLANK, BLANK];
const WHEEL = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-'];

export function moveSlot({ letters, slot }: Initials, by: number): Initials {
  return { letters, slot: Math.min(Math.max(slot + by, 0), LAST_SLOT) };
}

/** A keyboard may type a letter of any script. */
export function typeLetter({ letters, slot, offered }: Initials, typed: string): Initials {
  const [letter = BLANK] = typed.toUpperCase();
  return moveSlot({ letters: (offered ? BLANKS : letters).with(slot, letter), slot }, 1);
}

/** Erases the letter under the cursor, or if there is none, the one before it. */
export function eraseLetter(initials: Initials): Initials {
  if (initials.offered) return { letters: BLANKS, slot: 0 };
  const { letters, slot } = moveSlot(initials, initials.letters[initials.slot] === BLANK ? -1 : 0);
  return { letters: letters.with(slot, BLANK), slot };
}

export function rollLetter(initials: Initials, by: number, slot = initials.slot): Initials {
  const letter = WHEEL.at((WHEEL.indexOf(initials.letters[slot] ?? '') + by) % WHEEL.length) as string;
  return { letters: initials.letters.with(slot, letter), slot };
}
