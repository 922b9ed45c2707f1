import { vi } from 'vitest';

/** What a test can do to the stand-in for Three.js. */
export const gpu = { offline: false, renderers: new Set<any>() };

/** It stands in for the module of the WebGL renderer, which cannot be had while offline. */
export const fakeWebgl = {
  get createRenderer() {
    if (gpu.offline) throw new TypeError('Failed to fetch.');
    return (stage, { onReady, onLost, onRestored }) => {
      const canvas: any = document.createElement('canvas');
      let state = 'compiling';
      const move = (from: string[], to: string, report) => () => {
        if (!from.includes(state)) return;
        state = to;
        canvas.shows = undefined;
        report();
      };
      const renderer = {
        canvas,
        compile: move(['compiling'], 'ready', onReady),
        lose: move(['compiling', 'ready'], 'lost', onLost),
        restore: move(['lost'], 'restored', onRestored),
        draw() {
          if (state === 'ready') canvas.shows = stage.picture;
          return state === 'ready';
        },
        dispose: () => gpu.renderers.delete(renderer),
      };
      gpu.renderers.add(renderer);
      return renderer;
    };
  },
};

/** Gives jsdom enough of a screen for `<Arcade>` to draw. A canvas's `shows` is set once it has been painted. */
export function fakeScreen() {
  const observer = (entry) =>
    class {
      #report;
      constructor(report) {
        this.#report = report;
      }
      observe = () => queueMicrotask(() => this.#report?.([entry]));
      unobserve() {}
      disconnect() {
        this.#report = undefined;
      }
    };
  vi.stubGlobal(
    'IntersectionObserver',
    observer({ isIntersecting: true, intersectionRect: { width: 224, height: 256 } }),
  );
  vi.stubGlobal('ResizeObserver', observer({ contentRect: { width: 224, height: 256 } }));
  vi.stubGlobal('CSS', { supports: () => true });
  vi.stubGlobal('FontFace', class {});
  Object.assign(document, { fonts: new Set(), adoptedStyleSheets: undefined });
  vi.stubGlobal('Path2D', class {});
  vi.stubGlobal('matchMedia', () => new EventTarget());
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockImplementation(function (this: any) {
    const paint = () => (this.shows = true);
    return new Proxy({ canvas: this }, { get: (context, name) => context[name] ?? paint }) as any;
  });
}
