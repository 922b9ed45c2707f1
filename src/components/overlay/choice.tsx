import { type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { focusIn } from '../../input/focus.ts';
import type { CabinetEvent } from '../../machines/cabinet-chart/events.ts';
import { useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { focusChoice } from './cursor.ts';
import { Part } from './part.tsx';

interface ChoiceProps {
  /** An event for the cabinet machine, or something to do. `by` is -1 or 1 if it was one of the value's arrows. */
  readonly does: CabinetEvent | ((button: HTMLElement, by: number | undefined) => void);
  /** Whether it is what Enter does while the focus is on the root. */
  readonly isDefault?: boolean;
  readonly disabled?: boolean;
  /** What it is set to, if it is a setting. */
  readonly value?: string;
  /** Whether that has an arrow on each side, for a finger. */
  readonly arrows?: boolean;
  readonly children?: ReactNode;
}

export function Choice({ does, isDefault, disabled, value, arrows, children }: ChoiceProps): ReactNode {
  const { send, opened } = useOverlay();
  const button = useRef<HTMLButtonElement>(null);
  const cameBack = typeof does !== 'function' && does.type === 'open' && does.screen === opened;
  useLayoutEffect(() => {
    const root = button.current?.closest<HTMLElement>('.tca');
    if (cameBack && button.current && root && focusIn(root)) focusChoice(button.current);
  }, [cameBack]);

  const onClick = ({ target, currentTarget }: MouseEvent<HTMLElement>): void => {
    if (typeof does === 'function') does(currentTarget, Number((target as HTMLElement).dataset.by) || undefined);
    else send(does);
  };
  return (
    <Part name="button" className={isDefault ? 'tca-default' : undefined} data-disabled={disabled ? '' : undefined}>
      {/* Safari's Tab passes over a button that has no tabindex. */}
      <button ref={button} type="button" tabIndex={0} disabled={disabled} onClick={onClick}>
        {children}
        {value !== undefined && (
          <span className="tca-value" data-arrows={arrows ? '' : undefined}>
            <i data-by={-1} aria-hidden="true" /> <Changing>{value}</Changing>
            <i data-by={1} aria-hidden="true" />
          </span>
        )}
      </button>
    </Part>
  );
}
