import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { Cabinet } from '../cabinet/cabinet.ts';
import { DoublePresses } from '../input/double-presses.ts';
import { HeldButtons } from '../input/held-buttons.ts';
import { connectKeyboard } from '../input/keyboard.ts';
import type { KeyMap } from '../input/keys.ts';
import { listen, together } from '../input/listen.ts';
import { watchMotionPreference } from '../input/reduced-motion.ts';
import { standardPads } from '../input/standard-pads.ts';
import { isRunning, sendIfHeard } from '../machines/cabinet-machine.ts';
import { type Clock, displayClock } from '../render/clock.ts';
import type { Display } from '../render/display.ts';
import { runFrames } from '../render/frame-loop.ts';
import { watchSight } from '../render/sight.ts';
import type { Interaction } from './fetch-interaction.ts';
import { connectFocus } from './focus.ts';
import { hasScreen } from './shell/has-screen.ts';
import { useWatched } from './use-watched.ts';

interface ControlsOptions {
  readonly root: RefObject<HTMLElement | null>;
  readonly cabinet: Cabinet;
  readonly keys: KeyMap;
  readonly clock: Clock;
  readonly display: RefObject<Display | undefined>;
  readonly more: Interaction | undefined;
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
export function useControls({ root, cabinet, keys, clock, display, more }: ControlsOptions): Controls {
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
      doubles.connect(element),
      watchMotionPreference((calm) => actor.send({ type: 'calm', calm })),
    );
  }, [root, cabinet, actor, buttons, doubles]);

  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    return (
      more && together(more.connectTouchLayout(element, actor, buttons, setTouch), more.keepSwipes(element, actor))
    );
  }, [root, actor, buttons, more]);

  const padAwaited = useRef(false);
  useLayoutEffect(() => {
    if (more) return;
    if (standardPads().length > 0) cabinet.wantInteraction();
    return listen(window, {
      gamepadconnected() {
        padAwaited.current = true;
        cabinet.wantInteraction();
      },
    });
  }, [cabinet, more]);

  useLayoutEffect(
    () => connectKeyboard(root.current as HTMLElement, keys, buttons, doubles, cabinet),
    [root, cabinet, buttons, doubles, keys],
  );

  useLayoutEffect(() => {
    if (runs) return;
    const pause = (): void => sendIfHeard(actor, { type: 'away' });
    // A hidden tab hears no key-ups.
    buttons.releaseAll();
    pause();
    // A game that starts now may have been shown on the line before, so the browser is asked again. No frame passes meanwhile.
    let stopAsking: (() => void) | undefined;
    const ask = (running: boolean): void => {
      stopAsking?.();
      stopAsking = running ? watchSight(root.current as HTMLElement, (seen) => seen || pause()) : undefined;
    };
    return together(actor.select(isRunning).subscribe(ask), () => stopAsking?.());
  }, [root, runs, actor, buttons]);

  useLayoutEffect(() => {
    if (!runs) return;
    const element = root.current as HTMLElement;
    const gamepads = more && new more.Gamepads(element, buttons, doubles, actor);
    const speaker = more && new more.Speaker(cabinet);
    const lookOut = more?.createLookout(element, () => sendIfHeard(actor, { type: 'away' }));
    const live = clock === displayClock && hasScreen();
    const hear = (): void => speaker?.hear();
    const draw = (frames: number): void => {
      display.current?.draw(frames, live);
      if (live && isRunning(actor.getSnapshot())) lookOut?.(frames);
    };
    const parts = { cabinet, clock, buttons, doubles, gamepads, padAwaited: padAwaited.current, hear, draw };
    padAwaited.current = false;
    return together(speaker?.connect(element), runFrames(parts));
  }, [root, runs, cabinet, actor, clock, buttons, doubles, display, more]);

  return { buttons, touch };
}
