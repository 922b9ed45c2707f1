/** Running totals of the page's work. This module must load before React does. */
export const counts = { commits: 0, drawCalls: 0 };

// Every React renderer reports its commits to the developer tools, in production too.
window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
  supportsFiber: true,
  inject: () => 1,
  onCommitFiberRoot: () => counts.commits++,
};

const gl = WebGL2RenderingContext.prototype;
for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
  const draw = gl[name];
  gl[name] = function (...args) {
    counts.drawCalls++;
    draw.apply(this, args);
  };
}

const work = { frames: 0, timers: 0, paints: 0 };
const nextFrame = requestAnimationFrame.bind(window);

function spy(owner, name: string, after: (result: any) => void) {
  const original = owner[name];
  owner[name] = function (...args) {
    const result = original.apply(this, args);
    after(result);
    return result;
  };
}

spy(window, 'requestAnimationFrame', () => work.frames++);
spy(CanvasRenderingContext2D.prototype, 'clearRect', () => work.paints++);

const timers = new Set();
const { setTimeout: later, setInterval: repeat, clearTimeout: cancel } = window;
Object.assign(window, {
  setTimeout(callback, ms, ...args) {
    const timer = later(() => {
      timers.delete(timer);
      work.timers++;
      callback(...args);
    }, ms);
    timers.add(timer);
    return timer;
  },
  setInterval(...args: [any]) {
    const timer = repeat(...args);
    timers.add(timer);
    return timer;
  },
  clearTimeout: forget,
  clearInterval: forget,
});

function forget(timer) {
  timers.delete(timer);
  cancel(timer);
}

export function paints() {
  return work.paints + counts.drawCalls;
}

/** What the page does while the display refreshes ten times. Timers count whether they fire or still wait. */
export async function workDone() {
  const totals = () => [work.frames, work.timers, paints()];
  const before = totals();
  for (let refresh = 0; refresh < 10; refresh++) await new Promise(nextFrame);
  const [frames, fired, draws] = totals().map((total, index) => total - before[index]);
  return { frames, timers: fired + timers.size, draws };
}

// Held until they are seen to have ended, so that one which is merely dropped counts as open.
const webgl = new Set<WebGL2RenderingContext>();
const audio = new Set<AudioContext>();
spy(
  HTMLCanvasElement.prototype,
  'getContext',
  (context) => context?.isContextLost && context.drawArrays && webgl.add(context),
);
window.AudioContext = class extends AudioContext {
  constructor(options?) {
    super(options);
    audio.add(this);
  }
};

/** The contexts that the page holds just now. */
export function open() {
  for (const context of webgl) if (context.isContextLost()) webgl.delete(context);
  for (const context of audio) if (context.state === 'closed') audio.delete(context);
  return {
    webgl: webgl.size,
    audio: audio.size,
    sounding: [...audio].filter(({ state }) => state === 'running').length,
  };
}
