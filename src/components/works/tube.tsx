import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import type { Cabinet } from '../../cabinet/cabinet.ts';
import { Display } from '../../render/display.ts';
import { RENDERERS, type RendererName } from '../shell/renderers.ts';
import type { Setup } from './setup.ts';

const INKS = [0, 1, 2, 3, 4];

interface TubeProps {
  readonly root: RefObject<HTMLElement | null>;
  readonly cabinet: Cabinet;
  readonly renderer: Setup['renderer'];
  /** Filled in once there is something to draw with. */
  readonly monitor: RefObject<Display | undefined>;
}

/** The picture under the overlay. If WebGL is missing, lost or fails to load, the same game goes on on a 2D canvas. */
export function Tube({ root, cabinet, renderer, monitor }: TubeProps): ReactNode {
  const tube = useRef<HTMLDivElement>(null);
  const swatches = useRef<HTMLDivElement>(null);
  const [webglFailed, setWebglFailed] = useState(false);
  const name: RendererName = renderer === 'auto' && !webglFailed ? 'webgl' : 'canvas';

  useEffect(() => {
    let cancelled = false;
    const element = root.current;
    const onFailure = (error: unknown): void => (name === 'webgl' ? setWebglFailed(true) : cabinet.fail(error));
    const onDrawing = (): void => element?.setAttribute('data-renderer', name);
    RENDERERS[name]().then(({ createRenderer }) => {
      if (cancelled || !tube.current || !swatches.current) return;
      const parts = { tube: tube.current, swatches: swatches.current };
      monitor.current = new Display({ ...parts, cabinet, createRenderer, onDrawing, onFailure });
    }, onFailure);
    return () => {
      cancelled = true;
      monitor.current?.dispose();
      monitor.current = undefined;
      element?.removeAttribute('data-renderer');
    };
  }, [root, cabinet, name, monitor]);

  return (
    <>
      <div ref={tube} className="tca-tube" />
      <div ref={swatches} className="tca-swatches">
        {INKS.map((ink) => (
          <i key={ink} data-ink={ink} />
        ))}
      </div>
    </>
  );
}
