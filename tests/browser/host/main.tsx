import './probes.ts';
import { createRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Arcade } from 'timecapsule-arcade';
import { counts, open, paints, workDone } from './probes.ts';
import { SCENES } from './scenes.tsx';

const listeners = new Set();
const clock = {
  run(onFrames) {
    listeners.add(onFrames);
    return () => listeners.delete(onFrames);
  },
};

const root = createRoot(document.getElementById('app'));
const ref = createRef();
const log = { onPhaseChange: [], onScore: [], onGameOver: [], onError: [] };
const callbacks = Object.fromEntries(Object.keys(log).map((name) => [name, (news) => log[name].push(news)]));
let setup = {};

function App({ props, neighbour, before, after, css, realClock, scene }) {
  const [clicks, setClicks] = useState(0);
  const Scene = SCENES[scene] ?? Arcade;
  return (
    <>
      {css && <style>{css}</style>}
      <Markup html={before} />
      <main>{props && <Scene ref={ref} clock={realClock ? undefined : clock} {...callbacks} {...props} />}</main>
      {neighbour && <Arcade clock={clock} {...neighbour} />}
      <Markup html={after} />
      <button type="button" onClick={() => setClicks(clicks + 1)}>
        Host clicks: {clicks}
      </button>
    </>
  );
}

function Markup({ html = '' }) {
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}

/** Lets React do whatever work it has scheduled. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** What a spec can reach from `page.evaluate`. */
window.host = {
  log,
  counts,
  open,
  paints,
  workDone,
  get handle() {
    return ref.current;
  },
  /** Fetched only when asked for, so that the page loads no more than a user's would. */
  engine: () => import('timecapsule-arcade/engine'),
  colourManagement: () => import('./three.ts').then(({ ColorManagement }) => ColorManagement),
  room: () => import('./room.tsx').then(({ room }) => Object.assign(window, { room }).room),
  /** The example, which serve-host.ts copies in beside this file. */
  bricks: () => import('./bricks.ts'),
  render(changes) {
    setup = { ...setup, ...changes };
    flushSync(() => root.render(<App {...setup} />));
  },
  async advance(frames = 1) {
    for (const listener of [...listeners]) listener(frames);
    await nextTask();
  },
};
