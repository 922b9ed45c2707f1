import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Picture as Marks } from '../../src/core/picture.ts';
import type { Session } from '../../src/engine.ts';
import { CanvasRenderer } from '../../src/render/canvas-renderer.ts';
import { Damage } from '../../src/render/damage.ts';
import type { Palette, Renderer, Stage } from '../../src/render/renderer.ts';

const PALETTE: Palette = {
  inks: [
    [0.96, 0.96, 1],
    [0.24, 0.99, 0.48],
    [1, 0.3, 0.37],
    [0.31, 0.82, 1],
    [1, 0.78, 0.25],
  ],
};
const WIDTH = 672;

/** The session's picture, through the package's own 2D renderer, drawn anew on every render. */
export function Picture({ session }: { readonly session: Session }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const screen = useRef<{ readonly stage: Stage; readonly renderer: Renderer }>(undefined);

  useLayoutEffect(() => {
    const { game } = session;
    if (!screen.current) {
      const size = { width: WIDTH, height: Math.round((WIDTH * game.field.height) / game.field.width) };
      const stage: Stage = {
        session,
        attract: false,
        picture: new Marks(),
        images: undefined,
        damage: new Damage(),
        palette: PALETTE,
        look: 'classic',
        time: 0,
        elapsed: 0,
        calm: true,
        stretched: false,
        ...size,
      };
      screen.current = { stage, renderer: new CanvasRenderer(canvas.current as HTMLCanvasElement, stage) };
    }
    session.picture(screen.current.stage.picture);
    screen.current.renderer.draw();
  });

  return <canvas ref={canvas} />;
}
