import type { ReactNode } from 'react';
import { Notice } from './notice.tsx';

let bar: typeof import('./replay-bar.tsx') | undefined;

/** The cabinet machine calls this, and starts no replay until it has resolved. */
export async function fetchReplayBar(): Promise<void> {
  bar = await import('./replay-bar.tsx');
}

export function Replay(): ReactNode {
  return (
    <>
      <Notice />
      {bar && <bar.ReplayBar />}
    </>
  );
}
