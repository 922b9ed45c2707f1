import { setup } from './setup.ts';

export const QUADS = 70;

export function addCanvas(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), setup.canvas);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  canvas.style.background = '#07080d';
  return document.body.appendChild(canvas);
}

/** Where a quad is, as a fraction of the canvas's width. */
export function quadX(index: number, frame: number): number {
  return ((index % 10) / 10 + frame / 600) % 1;
}

export function quadY(index: number): number {
  return 0.1 + Math.floor(index / 10) / 10;
}

export const QUAD_SIZE = 0.05;

export function everyFrame(draw: (frame: number) => void): void {
  let frame = 0;
  const refresh = (): void => {
    requestAnimationFrame(refresh);
    draw(frame++);
  };
  requestAnimationFrame(refresh);
}
