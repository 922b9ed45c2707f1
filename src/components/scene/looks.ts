import { type ComponentType, useEffect, useState } from 'react';
import { Classic } from './classic.tsx';

let Solid: ComponentType | undefined;

export async function fetchSolid(): Promise<void> {
  ({ Solid } = await import('./solid/solid.tsx'));
}

/** The layers of a look. `3d` is fetched when it is first asked for, and until it has come they are those of `classic`. */
export function useLook(look: 'classic' | '3d', onError: (error: Error) => void): ComponentType {
  const [, setFetched] = useState(false);
  const missing = look === '3d' && !Solid;
  useEffect(() => {
    if (missing) fetchSolid().then(() => setFetched(true), onError);
  }, [missing]);
  return (look === '3d' && Solid) || Classic;
}
