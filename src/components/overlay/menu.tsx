import type { MouseEvent, ReactNode } from 'react';
import type { CabinetEvent } from '../../machines/cabinet-chart/events.ts';
import { useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { Part } from './part.tsx';

interface ChoiceProps {
  /** An event for the cabinet machine, or something to do. */
  readonly does: CabinetEvent | ((button: HTMLElement) => void);
  /** Whether it is what Enter does while the focus is on the root. */
  readonly isDefault?: boolean;
  readonly disabled?: boolean;
  /** What it is set to, if it is a setting. */
  readonly value?: string;
  readonly children: ReactNode;
}

export function Choice({ does, isDefault, disabled, value, children }: ChoiceProps): ReactNode {
  const { send } = useOverlay();
  const onClick = ({ currentTarget }: MouseEvent<HTMLElement>): void =>
    typeof does === 'function' ? does(currentTarget) : send(does);
  return (
    <Part name="button" className={isDefault ? 'tca-default' : undefined} data-disabled={disabled ? '' : undefined}>
      {/* Safari's Tab passes over a button that has no tabindex. */}
      <button type="button" tabIndex={0} disabled={disabled} onClick={onClick}>
        {children}
        {value !== undefined && (
          <span className="tca-value">
            {' '}
            <Changing>{value}</Changing>
          </span>
        )}
      </button>
    </Part>
  );
}

export function Back({ isDefault = false }: { readonly isDefault?: boolean }): ReactNode {
  const { labels } = useOverlay();
  return (
    <Choice does={{ type: 'back' }} isDefault={isDefault}>
      {labels.back}
    </Choice>
  );
}

interface PageProps {
  readonly title: string;
  readonly children?: ReactNode;
}

/** A screenful of text over the dimmed field. */
export function Page({ title, children }: PageProps): ReactNode {
  return (
    <Part name="page">
      <Part name="title">
        <h2>
          <Changing>{title}</Changing>
        </h2>
      </Part>
      {children}
    </Part>
  );
}
