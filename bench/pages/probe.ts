// Runs in a page before its own code. It counts, and can hold the page still while another is timed.

export interface Counts {
  /** Animation frames that the page has been given. */
  frames: number;
  /** React commits, in the page's root and react-three-fiber's. */
  commits: number;
  /** The sum of the layout shifts. */
  shift: number;
  /** These three are counted only after `countEverything`. Changes are batches of changes to the DOM. */
  changes: number;
  timers: number;
  drawCalls: number;
}

interface Probe {
  readonly counts: Counts;
  hold(): void;
  release(): void;
  /** Lets a page that is held have one frame. */
  step(): Promise<void>;
  /** From now on, each frame seems to come this many milliseconds later than it does. */
  hurry(ms: number): void;
  /** It slows the page, so it comes after all timing. */
  countEverything(): void;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

const counts: Counts = { frames: 0, commits: 0, shift: 0, changes: 0, timers: 0, drawCalls: 0 };
const request = window.requestAnimationFrame.bind(window);
let waiting: FrameRequestCallback[] | undefined;
let last = 0;
let gain = 0;
let gained = 0;

function run(callback: FrameRequestCallback, now: number): void {
  if (now !== last) {
    counts.frames++;
    gained += gain;
  }
  last = now;
  callback(now + gained);
}

window.requestAnimationFrame = (callback) => request((now) => (waiting ? waiting.push(callback) : run(callback, now)));

// React's production build reports its commits to this hook too.
Object.assign(window, {
  __REACT_DEVTOOLS_GLOBAL_HOOK__: { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => counts.commits++ },
});

new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) counts.shift += (entry as PerformanceEntry & { value: number }).value;
}).observe({ type: 'layout-shift' });

function countCalls(what: keyof Counts, owner: object, names: RegExp): void {
  for (const name of Object.keys(owner).filter((key) => names.test(key))) {
    const method = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: unknown, ...args: unknown[]) {
      counts[what]++;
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
  async step() {
    const now = await new Promise<number>(request);
    for (const callback of waiting?.splice(0) ?? []) run(callback, now);
  },
  hurry(ms) {
    gain = ms;
  },
  countEverything() {
    countCalls('drawCalls', WebGL2RenderingContext.prototype, /^draw(Arrays|Elements|RangeElements)/);
    countCalls('drawCalls', CanvasRenderingContext2D.prototype, /^(drawImage|(fill|stroke|clear)(Rect|Text)?)$/);
    countCalls('timers', window, /^(setTimeout|setInterval|requestIdleCallback)$/);
    const root = document.querySelector('timecapsule-arcade')?.shadowRoot ?? document;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => counts.changes++).observe(root, everything);
  },
};
