import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { displayClock } from '../../browser/clock.ts';
import { connectFocus } from '../../browser/focus.ts';
import { runFrames } from '../../browser/frame-loop.ts';
import { Gamepads } from '../../browser/gamepads.ts';
import { connectKeyboard } from '../../browser/keyboard.ts';
import { listen, together } from '../../browser/listen.ts';
import type { Monitor } from '../../browser/monitor.ts';
import { watchMotionPreference } from '../../browser/motion.ts';
import { Panel } from '../../browser/panel.ts';
import { Remote } from '../../browser/remote.ts';
import { Speaker } from '../../browser/speaker.ts';
import { connectTouchLayout } from '../../browser/touch-layout.ts';
import type { Cabinet } from '../../machines/cabinet.ts';
import type { Setup } from './setup.ts';
import { useWatched } from './use-watched.ts';

interface Wiring {
  readonly panel: Panel;
  /** For whatever draws to fill in. */
  readonly monitor: RefObject<Monitor | undefined>;
  /** Whether to show touch controls. */
  readonly touch: boolean;
}

/**
 * Wires a cabinet to the page: keys, pads, touch, focus, sound and the clock. These are layout effects, so that the
 * game works from the very moment that its buttons show.
 */
export function useWiring(root: RefObject<HTMLElement | null>, cabinet: Cabinet, setup: Setup): Wiring {
  const [panel] = useState(() => new Panel());
  const [touch, setTouch] = useState(false);
  const monitor = useRef<Monitor>(undefined);
  const { clock, keys, settings, locked } = setup;
  // A clock of the host's own runs whether or not anyone is looking.
  const runs = useWatched(root) || clock !== displayClock;

  useLayoutEffect(() => cabinet.offer(settings, locked), [cabinet, settings, locked]);

  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    return together(
      connectFocus(element, cabinet, panel),
      connectTouchLayout(element, cabinet, setTouch),
      watchMotionPreference((calm) => cabinet.send({ type: 'calm', calm })),
      listen(window, { pagehide: () => cabinet.close() }),
      () => cabinet.close(),
    );
  }, [root, cabinet, panel]);

  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    return connectKeyboard(element, keys, panel, new Remote(cabinet, element));
  }, [root, cabinet, panel, keys]);

  useLayoutEffect(() => {
    if (!runs) {
      cabinet.leave();
      return cabinet.subscribe(cabinet.leave);
    }
    const element = root.current as HTMLElement;
    const gamepads = new Gamepads(element, panel, new Remote(cabinet, element));
    const speaker = new Speaker(cabinet);
    const draw = (frames: number): void => monitor.current?.draw(frames, clock === displayClock);
    return together(speaker.connect(element), runFrames({ cabinet, clock, panel, gamepads, speaker, draw }));
  }, [root, runs, cabinet, clock, panel]);

  return { panel, monitor, touch };
}
