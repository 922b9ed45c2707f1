import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { ArcadeProps } from '../props.ts';
import { tell } from '../shell/tell.ts';

interface FaultProps extends Pick<ArcadeProps, 'onError'> {
  readonly error: Error;
}

/** Shows what is wrong in the box, and in the same moment tells the host of it, once. */
export function Fault({ error, onError }: FaultProps): ReactNode {
  const told = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (error.message !== told.current) tell(onError, error);
    told.current = error.message;
  });
  return <p role="alert">{error.message}</p>;
}
