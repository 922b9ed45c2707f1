import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { focusIn } from '../../input/focus.ts';
import { cutName } from '../../machines/name.ts';
import { useOverlay } from './cabinet-context.ts';
import { Part } from './part.tsx';
import { SigningPage } from './signing-page.tsx';

/** A name in any script, in a real text field. */
export function NameEntry(): ReactNode {
  const { labels, signer = 1, names, send } = useOverlay();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const root = field.current?.closest<HTMLElement>('.tca');
    if (!root || !focusIn(root)) return;
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, [signer]);

  // `maxLength` would count an emoji, or a rare Chinese character, as two.
  const type = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const name = cutName(input.value);
    if (name !== input.value) input.value = name;
    send({ type: 'typeName', name });
  };
  return (
    <SigningPage>
      <Part name="label" aria-hidden="true">
        {labels.enterName}
      </Part>
      <Part name="input">
        <input
          key={signer}
          ref={field}
          data-own
          aria-label={labels.enterName}
          defaultValue={names?.[signer - 1]}
          dir="auto"
          autoComplete="nickname"
          enterKeyHint="done"
          spellCheck={false}
          // To Preact, `onChange` is the DOM's own, which comes only as the field is left.
          onInput={type}
          onChange={type}
        />
      </Part>
    </SigningPage>
  );
}
