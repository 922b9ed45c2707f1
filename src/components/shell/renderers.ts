import type { CreateRenderer } from '../../render/renderer.ts';

export type RendererName = 'webgl' | 'canvas';

export const RENDERERS: Readonly<Record<RendererName, () => Promise<{ createRenderer: CreateRenderer }>>> = {
  webgl: () => import('../scene/webgl-renderer.tsx'),
  canvas: () => import('../../render/canvas-renderer.ts'),
};
