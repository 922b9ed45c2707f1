import type { CreateRenderer } from '../../browser/renderer.ts';

export type RendererName = 'webgl' | 'canvas';

export const RENDERERS: Readonly<Record<RendererName, () => Promise<{ createRenderer: CreateRenderer }>>> = {
  webgl: () => import('../scene/webgl-renderer.tsx'),
  canvas: () => import('../../browser/canvas-renderer.ts'),
};
