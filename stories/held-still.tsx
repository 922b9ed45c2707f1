import { type ReactNode, useRef, useState } from 'react';
import { createDriver, type Game } from '../src/engine.ts';
import { Arcade, type ArcadeHandle, type ArcadeProps } from '../src/index.ts';
import { createManualClock, type Scene, scene } from '../src/testing/index.ts';

export interface HeldStillProps extends Omit<ArcadeProps, 'game'> {
  readonly game: Game;
  /** Plays a rehearsal with no screen, to find the frame to stop on. Without it, no game is started. */
  readonly until?: (scene: Scene) => unknown;
  /** Frames to let pass after that. */
  readonly linger?: number;
  readonly paused?: boolean;
}

/** An `<Arcade>` that a Driver has played up to some moment, on a clock that then stops. */
export function HeldStill({ until, linger = 0, paused, ...props }: HeldStillProps): ReactNode {
  const [clock] = useState(createManualClock);
  const arcade = useRef<ArcadeHandle>(null);
  const played = useRef(false);
  const { game, seed = 0, lives, wave, players } = props;

  const play = (handle: ArcadeHandle): void => {
    if (until) {
      const rehearsal = scene({ game, seed, lives, wave, players }).until(until, { hands: createDriver(game) });
      const driver = createDriver(game);
      handle.start();
      clock.advance(rehearsal.frame + linger, () => (handle.session ? driver(handle.session) : 0));
    } else clock.advance(linger);
    if (paused) handle.pause();
  };

  const onPhaseChange = (): void => {
    if (played.current || !arcade.current) return;
    played.current = true;
    play(arcade.current);
  };

  return (
    // A click on Storybook's own panels must not pause the picture.
    <div onBlurCapture={(event) => event.stopPropagation()}>
      <Arcade storage={false} {...props} seed={seed} clock={clock} ref={arcade} onPhaseChange={onPhaseChange} />
    </div>
  );
}
