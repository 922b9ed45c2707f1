import { useRef } from 'react';
import { callSafely } from '../../cabinet/call-safely.ts';
import { useBrowserLayoutEffect } from './use-browser-layout-effect.ts';

/** Calls `onError` as a message first shows, and not again for as long as it reads the same. */
export function useReport(error: Error | undefined, onError: ((error: Error) => void) | undefined): void {
  const reported = useRef<string>(undefined);
  useBrowserLayoutEffect(() => {
    if (error && error.message !== reported.current) callSafely(onError, error);
    reported.current = error?.message;
  });
}
