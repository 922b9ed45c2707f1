import type { ReactNode } from 'react';
import { Lines } from './lines.tsx';
import { Sprites } from './sprites.tsx';

/** Crisp pixels under the cabinet's colour bands, and bright vector lines. */
export function Classic(): ReactNode {
  return (
    <>
      <Sprites />
      <Lines />
    </>
  );
}
