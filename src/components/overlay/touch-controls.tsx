import { type ReactNode, useEffect, useRef } from 'react';
import type { ButtonName } from '../../core/buttons.ts';
import type { HeldButtons } from '../../input/held-buttons.ts';
import { connectTouchControls } from '../../input/touch-controls.ts';
import { useOverlay } from './cabinet-context.ts';
import { named } from './labels.ts';
import { Part } from './part.tsx';

/** The game's own buttons, for two thumbs: steering on the left, and the rest on the right. */
export function TouchControls({ buttons }: { readonly buttons: HeldButtons }): ReactNode {
  const { game, labels } = useOverlay();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => connectTouchControls(element.current as HTMLElement, buttons), [buttons]);

  const control = (button: ButtonName): ReactNode => {
    const word = game.controls[button];
    if (!word) return null;
    const side = button === 'left' || button === 'right' ? ` ${labels[button]}` : '';
    return (
      <Part name="touch-button" data-button={button}>
        <button type="button" tabIndex={-1} aria-label={named(labels, word) + side} />
      </Part>
    );
  };
  return (
    <Part
      name="touch"
      ref={element}
      className={game.controls.thrust || game.controls.hyperspace ? 'tca-many' : undefined}
    >
      <div>
        {control('left')}
        {control('right')}
      </div>
      <div>
        {control('hyperspace')}
        {control('thrust')}
        {control('fire')}
      </div>
    </Part>
  );
}
