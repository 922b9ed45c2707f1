import type { ReactNode } from 'react';

/**
 * Text that changes while it is on screen. Each value gets an element of its own, because an extension may have put its
 * own nodes in place of the last one's text, and an update to that would never be seen.
 */
export function Changing({ children }: { readonly children: string | number | undefined }): ReactNode {
  return <span key={children}>{children}</span>;
}
