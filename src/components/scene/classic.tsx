import type { ReactNode } from 'react';
import type { Stage } from '../../browser/renderer.ts';
import { BatchMesh } from './batch.tsx';
import { createOutlineBatch } from './outline-batch.ts';
import { createSpriteBatch } from './sprite-batch.ts';

/** Crisp pixels under the cabinet's colour bands, and bright vector lines. */
export function Classic({ stage }: { readonly stage: Stage }): ReactNode {
  return (
    <>
      <BatchMesh stage={stage} create={createSpriteBatch} />
      <BatchMesh stage={stage} create={createOutlineBatch} />
    </>
  );
}
