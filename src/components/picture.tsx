import { type CSSProperties, type ReactNode, type RefObject, useEffect, useRef } from 'react';
import type { Cabinet } from '../cabinet/cabinet.ts';
import { Display } from '../render/display.ts';
import type { Images } from '../render/images.ts';
import type { CreateRenderer } from '../render/renderer.ts';
import { Part } from './overlay/part.tsx';

const INKS = [0, 1, 2, 3, 4];

let createRenderer: CreateRenderer;

/** The renderer machine calls this, and lets no display use WebGL until it has resolved. */
export async function fetchThree(): Promise<void> {
  ({ createRenderer } = await import('./scene/webgl-renderer.tsx'));
  // Running three's code and making a context are each long enough for a task of their own.
  await new Promise((resume) => setTimeout(resume));
}

interface PictureProps {
  readonly root: RefObject<HTMLElement | null>;
  readonly cabinet: Cabinet;
  /** For the frame loop to draw on. */
  readonly display: RefObject<Display | undefined>;
  readonly images: Images | undefined;
}

/** The picture under the overlay. */
export function Picture({ root, cabinet, display, images }: PictureProps): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const swatches = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = root.current;
    if (!container.current || !swatches.current) return;
    display.current = new Display({
      container: container.current,
      swatches: swatches.current,
      cabinet,
      createWebgl: (stage, listeners) => createRenderer(stage, listeners),
      onDrawing: (renderer) => element?.setAttribute('data-renderer', renderer),
    });
    return () => {
      display.current?.dispose();
      display.current = undefined;
      element?.removeAttribute('data-renderer');
    };
  }, [root, cabinet, display]);
  useEffect(() => display.current?.setImages(images), [display, images]);

  return (
    <>
      <Part name="picture" ref={container} />
      <div ref={swatches} className="tca-swatches">
        {INKS.map((ink) => (
          <i key={ink} style={{ '--tca-swatch': `var(--tca-${ink})` } as CSSProperties} />
        ))}
      </div>
    </>
  );
}
