import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { Speaker } from '../../audio/speaker.ts';
import type { Cabinet } from '../../cabinet/cabinet.ts';
import { connectFocus } from '../../input/focus.ts';
import { Gamepads } from '../../input/gamepads.ts';
import { HeldButtons } from '../../input/held-buttons.ts';
import { connectKeyboard } from '../../input/keyboard.ts';
import { listen, together } from '../../input/listen.ts';
import { watchMotionPreference } from '../../input/reduced-motion.ts';
import { Remote } from '../../input/remote.ts';
import { connectTouchLayout } from '../../input/touch-layout.ts';
import { displayClock } from '../../render/clock.ts';
import type { Display } from '../../render/display.ts';
import { runFrames } from '../../render/frame-loop.ts';
import type { Setup } from './setup.ts';
import { useWatched } from './use-watched.ts';

interface Wiring {
  readonly buttons: HeldButtons;
  /** For whatever draws to fill in. */
  readonly monitor: RefObject<Display | undefined>;
  /** Whether to show touch controls. */
  readonly touch: boolean;
}

/**
 * Wires a cabinet to the page: keys, pads, touch, focus, sound and the clock. These are layout effects, so that the
 * game works from the very moment that its buttons show.
 */
export function useWiring(root: RefObject<HTMLElement | null>, cabinet: Cabinet, setup: Setup): Wiring {
  const [buttons] = useState(() => new HeldButtons());
  const [touch, setTouch] = useState(false);
  const monitor = useRef<Display>(undefined);
  const { clock, keys, settings, locked } = setup;
  // A clock of the host's own runs whether or not anyone is looking.
  const runs = useWatched(root) || clock !== displayClock;

  useLayoutEffect(() => cabinet.offer(settings, locked), [cabinet, settings, locked]);

  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    return together(
      connectFocus(element, cabinet, buttons),
      connectTouchLayout(element, cabinet, setTouch),
      watchMotionPreference((calm) => cabinet.send({ type: 'calm', calm })),
      listen(window, { pagehide: () => cabinet.close() }),
      () => cabinet.close(),
    );
  }, [root, cabinet, buttons]);

  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    return connectKeyboard(element, keys, buttons, new Remote(cabinet, element));
  }, [root, cabinet, buttons, keys]);

  useLayoutEffect(() => {
    if (!runs) {
      cabinet.leave();
      return cabinet.subscribe(cabinet.leave);
    }
    const element = root.current as HTMLElement;
    const gamepads = new Gamepads(element, buttons, new Remote(cabinet, element));
    const speaker = new Speaker(cabinet);
    const draw = (frames: number): void => monitor.current?.draw(frames, clock === displayClock);
    return together(speaker.connect(element), runFrames({ cabinet, clock, buttons, gamepads, speaker, draw }));
  }, [root, runs, cabinet, clock, buttons]);

  return { buttons, monitor, touch };
}
