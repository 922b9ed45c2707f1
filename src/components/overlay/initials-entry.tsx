import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { fill } from './labels.ts';
import { Part } from './part.tsx';
import { SigningPage } from './signing-page.tsx';

const SLOTS = [0, 1, 2];
const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Three letters: typed, rolled with up and down, or tapped from an alphabet that shows for a finger. */
export function InitialsEntry(): ReactNode {
  const { labels, initials, send } = useOverlay();
  const roller = (slot: number, by: 1 | -1): ReactNode => (
    <Part name="button">
      <button
        type="button"
        tabIndex={0}
        aria-label={fill(by > 0 ? labels.nextLetter : labels.previousLetter, slot + 1)}
        onFocus={() => send({ type: 'moveSlot', by: slot - initials.slot })}
        onClick={() => send({ type: 'rollLetter', slot, by })}
      >
        {by > 0 ? '▲' : '▼'}
      </button>
    </Part>
  );
  return (
    <SigningPage>
      <div className="tca-signing">
        <Part name="initials">
          <fieldset>
            <legend>{labels.enterInitials}</legend>
            {SLOTS.map((slot) => (
              <div key={slot} aria-current={slot === initials.slot}>
                {roller(slot, 1)}
                <b aria-live="polite">
                  <Changing>{initials.letters[slot]}</Changing>
                </b>
                {roller(slot, -1)}
              </div>
            ))}
          </fieldset>
        </Part>
        <Part name="letters">
          {ALPHABET.map((letter) => (
            <button key={letter} type="button" tabIndex={-1} onClick={() => send({ type: 'typeLetter', letter })}>
              {letter}
            </button>
          ))}
          <button type="button" tabIndex={-1} aria-label={labels.erase} onClick={() => send({ type: 'press.undo' })}>
            ←
          </button>
        </Part>
      </div>
    </SigningPage>
  );
}
