import { type ReactNode, type SyntheticEvent, useLayoutEffect, useRef, useState } from 'react';
import { createDriver, type FlyerView, type Game, type Phase, type View } from '../src/engine.ts';
import { Arcade, type ArcadeHandle, type ArcadePhase, type ArcadeProps } from '../src/index.ts';
import { createManualClock } from '../src/testing/index.ts';

/** What a player can see, and a short way to ask for one kind of flyer. */
interface Sight extends View {
  seen(kind: string): FlyerView[];
}

export interface HeldStillProps extends Omit<ArcadeProps, 'game'> {
  readonly game: Game;
  /** The phase or the moment to play up to. Without it, no game is started. */
  readonly until?: Phase | ((sight: Sight) => unknown);
  /** Frames to let pass after that. */
  readonly linger?: number;
  readonly paused?: boolean;
}

function sightOf(view: View): Sight {
  return { ...view, seen: (kind) => view.flyers().filter((flyer) => flyer.kind === kind) };
}

/** An `<Arcade>` that a Driver has played up to some moment, on a clock that then stops until the reader joins in. */
export function HeldStill({ until, linger = 0, paused, ...props }: HeldStillProps): ReactNode {
  const [clock] = useState(createManualClock);
  const box = useRef<HTMLDivElement>(null);
  const arcade = useRef<ArcadeHandle>(null);
  const played = useRef(false);

  const play = (handle: ArcadeHandle): void => {
    const hands = until ? createDriver(props.game) : 0;
    if (until) {
      handle.start();
      clock.until(typeof until === 'function' ? (view) => until(sightOf(view)) : until, { hands });
    } else if (linger > 0) {
      // For a visitor who asks for reduced motion, the demo starts paused.
      handle.actor?.send({ type: 'calm', calm: false });
    }
    clock.advance(linger, hands);
    if (paused) handle.pause();
  };

  // Not in the callback itself, where a command would wait for the callback to return.
  const [loaded, setLoaded] = useState(false);
  useLayoutEffect(() => {
    if (!loaded || played.current || !arcade.current || !box.current) return;
    played.current = true;
    // A game takes the focus as it starts, unless it cannot.
    box.current.inert = true;
    play(arcade.current);
    box.current.inert = false;
  });
  const onPhaseChange = (phase: ArcadePhase): void => {
    props.onPhaseChange?.(phase);
    setLoaded(true);
  };

  const [live, setLive] = useState(false);
  // A story's own clicks are not trusted, and leave it still.
  const wake = ({ isTrusted }: SyntheticEvent): void => setLive((was) => was || isTrusted);

  return (
    <div
      ref={box}
      onPointerDownCapture={wake}
      onKeyDownCapture={(event) => event.key !== 'Tab' && wake(event)}
      // The focus passing through must not pause the picture.
      onBlurCapture={(event) => live || event.stopPropagation()}
    >
      <Arcade
        storage={false}
        {...props}
        seed={props.seed ?? 0}
        settings={{ ...(until && { sound: false }), ...props.settings }}
        clock={live ? undefined : clock}
        ref={arcade}
        onPhaseChange={onPhaseChange}
      />
    </div>
  );
}
