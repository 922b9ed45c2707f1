import type { ComponentType } from 'react';
import type { Look } from '../../cabinet/settings.ts';
import type { LookProps } from './layer.tsx';

/** The looks that load on demand. */
export const LOOKS: { readonly [Name in Look]?: () => Promise<{ Scene: ComponentType<LookProps> }> } = {
  crt: () => import('./crt/crt.tsx'),
  '3d': () => import('./solid/solid.tsx'),
};
