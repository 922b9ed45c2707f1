import type { ReactNode } from 'react';
import type { ArcadeScreens } from '../props.ts';
import { useOverlay } from './cabinet-context.ts';
import { Part } from './part.tsx';

interface ReplaceableProps {
  readonly as: keyof ArcadeScreens;
  readonly children: ReactNode;
}

/** A part of the overlay, unless the host has given its own. Our reset leaves what is inside `tca-hosts` alone. */
export function Replaceable({ as, children }: ReplaceableProps): ReactNode {
  const own = useOverlay().screens[as];
  if (own === undefined) return children;
  if (own === null) return null;
  if (as === 'hud' || as === 'attract') return <div className="tca-hosts">{own}</div>;
  return (
    <Part name="page" className="tca-hosts">
      {own}
    </Part>
  );
}
