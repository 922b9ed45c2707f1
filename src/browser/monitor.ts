import type { Cabinet } from '../machines/cabinet.ts';
import { watchDeviceSize } from './device-size.ts';
import { together } from './listen.ts';
import { watchPalette } from './palette.ts';
import type { CreateRenderer, Renderer, Stage } from './renderer.ts';

export interface MonitorOptions {
  /** The element to fill. */
  readonly tube: HTMLElement;
  readonly swatches: Element;
  readonly cabinet: Cabinet;
  readonly createRenderer: CreateRenderer;
  /** The first picture is up. */
  onDrawing(): void;
  /** The renderer could not start, or has lost its context. */
  onFailure(error: unknown): void;
}

/** Keeps a canvas at the right size and colours, showing whatever session the cabinet has on screen. */
export function createMonitor({
  tube,
  swatches,
  cabinet,
  createRenderer,
  onDrawing,
  onFailure,
}: MonitorOptions): Renderer {
  // A canvas of its own, since a canvas keeps its first context for life, even a lost one.
  const canvas = tube.appendChild(document.createElement('canvas'));
  let { session } = cabinet.play;
  const stage: Stage = { game: session.game, picture: session.picture(), palette: { inks: [] }, width: 0, height: 0 };
  let renderer: Renderer | undefined;

  const draw = (): void => {
    if (stage.width === 0 || stage.height === 0) return;
    session = cabinet.play.session;
    stage.game = session.game;
    stage.picture = session.picture();
    try {
      const first = !renderer;
      renderer ??= createRenderer(canvas, stage);
      renderer.draw();
      if (first) onDrawing();
    } catch (error) {
      onFailure(error);
    }
  };
  const onLost = (): void => onFailure(new Error('The WebGL context was lost.'));
  canvas.addEventListener('webglcontextlost', onLost);

  const stopWatching = together(
    watchPalette(swatches, (palette) => {
      stage.palette = palette;
      draw();
    }),
    watchDeviceSize(tube, (width, height) => {
      Object.assign(stage, { width, height });
      draw();
    }),
    cabinet.subscribe(() => {
      if (cabinet.play.session !== session) draw();
    }),
  );

  return {
    draw,
    dispose() {
      stopWatching();
      canvas.removeEventListener('webglcontextlost', onLost);
      renderer?.dispose();
      canvas.remove();
    },
  };
}
