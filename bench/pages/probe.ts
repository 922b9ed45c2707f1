// Runs in a timed page before its own code. It counts, and can hold the page still while another is timed.

export interface Counts {
  /** Animation frames that the page has been given. */
  frames: number;
  /** React commits, in the page's root and react-three-fiber's. */
  commits: number;
  /** Batches of changes to the DOM. */
  changes: number;
  drawCalls: number;
}

export interface Probe {
  readonly counts: Counts;
  hold(): void;
  release(): void;
  /** It slows every draw call, so it comes after all timing. */
  countDrawCalls(): void;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

const counts: Counts = { frames: 0, commits: 0, changes: 0, drawCalls: 0 };
const request = window.requestAnimationFrame.bind(window);
let waiting: FrameRequestCallback[] | undefined;
let last = 0;

window.requestAnimationFrame = (callback) =>
  request((now) => {
    if (waiting) return void waiting.push(callback);
    if (now !== last) counts.frames++;
    last = now;
    callback(now);
  });

// React's production build reports its commits to this hook too.
Object.assign(window, {
  __REACT_DEVTOOLS_GLOBAL_HOOK__: { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => counts.commits++ },
});

new MutationObserver(() => counts.changes++).observe(document, {
  subtree: true,
  childList: true,
  attributes: true,
  characterData: true,
});

function countCalls(prototype: object, names: RegExp): void {
  for (const name of Object.keys(prototype).filter((key) => names.test(key))) {
    const method = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: unknown, ...args: unknown[]) {
      counts.drawCalls++;
      return method.apply(this, args);
    });
  }
}

window.probe = {
  counts,
  hold() {
    waiting ??= [];
  },
  release() {
    const callbacks = waiting ?? [];
    waiting = undefined;
    for (const callback of callbacks) requestAnimationFrame(callback);
  },
  countDrawCalls() {
    countCalls(WebGL2RenderingContext.prototype, /^draw(Arrays|Elements|RangeElements)/);
    countCalls(CanvasRenderingContext2D.prototype, /^(drawImage|(fill|stroke)(Rect|Text)?)$/);
  },
};
