import type { ReactNode } from 'react';
import type { ArcadeScreens } from '../props.ts';
import { useOverlay } from './cabinet-context.ts';

interface ReplaceableProps {
  readonly as: keyof ArcadeScreens;
  readonly children: ReactNode;
}

/** A part of the overlay, unless the host has given its own. Our reset leaves what is inside `tca-hosts` alone. */
export function Replaceable({ as, children }: ReplaceableProps): ReactNode {
  const own = useOverlay().screens[as];
  if (own === undefined) return children;
  return (
    own !== null && (
      <div className={as === 'pause' || as === 'gameOver' ? 'tca-hosts tca-page' : 'tca-hosts'}>{own}</div>
    )
  );
}
