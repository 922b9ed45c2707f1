import type { ReactNode } from 'react';

/** Words that the stylesheet swaps for shorter ones where they would not fit. A screen reader always has the long ones. */
export function Shortened({ to, children }: { readonly to: string; readonly children: string }): ReactNode {
  return (
    <>
      <span key={children} className="tca-in-full">
        {children}
      </span>
      <span data-short={to} aria-hidden="true" />
    </>
  );
}
