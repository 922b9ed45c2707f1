import type { ReactNode } from 'react';
import type { CabinetEvent } from '../../machines/cabinet-machine.ts';

export type Send = (event: CabinetEvent) => void;

interface ChoiceProps {
  readonly onChoose: () => void;
  /** Whether it is what Enter does while the focus is on the root. */
  readonly isDefault?: boolean;
  readonly children: ReactNode;
}

export function Choice({ onChoose, isDefault, children }: ChoiceProps): ReactNode {
  return (
    <button type="button" className={isDefault ? 'tca-choice tca-default' : 'tca-choice'} onClick={onChoose}>
      {children}
    </button>
  );
}

interface PageProps {
  readonly title: string;
  readonly children?: ReactNode;
}

/** A screenful of text over the dimmed field. */
export function Page({ title, children }: PageProps): ReactNode {
  return (
    <div className="tca-page">
      <h2 className="tca-title">{title}</h2>
      {children}
    </div>
  );
}
