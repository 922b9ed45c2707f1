import { type RefObject, useLayoutEffect, useState } from 'react';
import { connectSound } from '../audio/connect-sound.ts';
import type { Cabinet } from '../cabinet/cabinet.ts';
import { DoublePresses } from '../input/double-presses.ts';
import { Gamepads } from '../input/gamepads.ts';
import { HeldButtons } from '../input/held-buttons.ts';
import { connectKeyboard } from '../input/keyboard.ts';
import type { KeyMap } from '../input/keys.ts';
import { together } from '../input/listen.ts';
import { watchMotionPreference } from '../input/reduced-motion.ts';
import { connectTouchLayout } from '../input/touch-layout.ts';
import { isRunning, sendIfHeard } from '../machines/cabinet-machine.ts';
import { type Clock, displayClock } from '../render/clock.ts';
import type { Display } from '../render/display.ts';
import { runFrames } from '../render/frame-loop.ts';
import { createLookout, watchSight } from '../render/sight.ts';
import { connectFocus } from './focus.ts';
import { keepSwipes } from './keep-swipes.ts';
import { hasScreen } from './shell/has-screen.ts';
import { useWatched } from './use-watched.ts';

interface ControlsOptions {
  readonly root: RefObject<HTMLElement | null>;
  readonly cabinet: Cabinet;
  readonly keys: KeyMap;
  readonly clock: Clock;
  readonly display: RefObject<Display | undefined>;
}

interface Controls {
  readonly buttons: HeldButtons;
  /** Whether to show touch controls. */
  readonly touch: boolean;
}

/**
 * Connects a cabinet to keys, pads, touch, focus, sound and the clock. These are layout effects, so that the game works
 * from the very moment that its buttons show. Their cleanups only disconnect.
 */
export function useControls({ root, cabinet, keys, clock, display }: ControlsOptions): Controls {
  const { actor } = cabinet;
  const [buttons] = useState(() => new HeldButtons());
  const [doubles] = useState(() => new DoublePresses(actor));
  const [touch, setTouch] = useState(false);
  // A clock of the host's own runs whether or not anyone is looking.
  const runs = useWatched(root) || clock !== displayClock;

  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    // React may have hidden a running game, with no word from the browser, and now be showing it again.
    sendIfHeard(actor, { type: 'away' });
    return together(
      connectFocus(element, cabinet, buttons),
      connectTouchLayout(element, actor, buttons, setTouch),
      keepSwipes(element, actor),
      doubles.connect(element),
      watchMotionPreference((calm) => actor.send({ type: 'calm', calm })),
    );
  }, [root, cabinet, actor, buttons, doubles]);

  useLayoutEffect(
    () => connectKeyboard(root.current as HTMLElement, keys, buttons, doubles, cabinet),
    [root, cabinet, buttons, doubles, keys],
  );

  useLayoutEffect(() => {
    const pause = (): void => sendIfHeard(actor, { type: 'away' });
    const element = root.current as HTMLElement;
    if (!runs) {
      // A hidden tab hears no key-ups.
      buttons.releaseAll();
      pause();
      // A game that starts now may have been shown on the line before, so the browser is asked again. No frame passes meanwhile.
      let stopAsking: (() => void) | undefined;
      const ask = (running: boolean): void => {
        stopAsking?.();
        stopAsking = running ? watchSight(element, (seen) => seen || pause()) : undefined;
      };
      return together(actor.select(isRunning).subscribe(ask), () => stopAsking?.());
    }
    const gamepads = new Gamepads(element, buttons, doubles, actor);
    const { hear, disconnect } = connectSound(element, cabinet, clock !== displayClock);
    const live = clock === displayClock && hasScreen();
    const lookOut = createLookout(element, pause);
    const draw = (frames: number): void => {
      display.current?.draw(frames, live);
      if (live && isRunning(actor.getSnapshot())) lookOut(frames);
    };
    return together(disconnect, runFrames({ cabinet, clock, buttons, doubles, gamepads, hear, draw }));
  }, [root, runs, cabinet, actor, clock, buttons, doubles, display]);

  return { buttons, touch };
}
