import { createElement, type ReactNode } from 'react';
import { ClockContext } from '../components/shell/clock-context.ts';
import { wholeNumber } from '../core/validate.ts';
import { PHASES, type View } from '../core/view.ts';
import { type ArcadePhase, arcadePhaseOf } from '../machines/cabinet-machine.ts';
import type { Clock, Driven, OnFrames } from '../render/clock.ts';
import type { CabinetStep } from './cabinet-paths.ts';
import { takeStep } from './take-step.ts';
import { buttonsOf, type Hands, type UntilOptions, waitUntil } from './until.ts';

export interface ManualClock extends Clock {
  /** Lets frames pass at once, for every `<Arcade>` that has this clock and is not paused. */
  advance(frames?: number, hands?: Hands): void;
  /**
   * Lets frames pass until the first `<Arcade>` is in a phase, or a condition holds of its session.
   * @throws Error that tells what happened instead.
   */
  until(goal: Exclude<ArcadePhase, 'loading'> | ((session: View) => unknown), options?: UntilOptions): void;
  /**
   * Makes a step from `cabinetPaths` happen in the `<Arcade>` that last ran on this clock.
   * @throws Error if the cabinet does not end up where the step leads.
   */
  take(step: CabinetStep): void;
  /** Gives this clock to every `<Arcade>` inside it, so that the component under test needs no prop for it. */
  wrapper(props: { readonly children?: ReactNode }): ReactNode;
}

const NOT_RUNNING =
  'No <Arcade> is running on this clock. Render it inside clock.wrapper, wait for the game to ' +
  "load (await screen.findByRole('button', { name: /to play/i })), and see that it is not paused or in a menu.";

/**
 * A clock that moves only when it is told to.
 *
 * @example
 * const clock = createManualClock();
 * render(<Page />, { wrapper: clock.wrapper });
 * fireEvent.click(await screen.findByRole('button', { name: /to play/i }));
 * act(() => clock.until('gameOver'));
 */
export function createManualClock(): ManualClock {
  const running = new Map<OnFrames, Driven>();

  // A game that is paused or in a menu is not running, but can still take a step.
  let last: Driven | undefined;

  const pass = (frames: number, hands: Hands, unseen: boolean): void => {
    for (const [onFrames, arcade] of [...running]) {
      onFrames(frames, { hands: () => buttonsOf(hands, arcade.session), unseen });
    }
  };

  const clock: ManualClock = {
    run(onFrames, arcade) {
      running.set(onFrames, arcade);
      last = arcade;
      return () => running.delete(onFrames);
    },
    advance: (frames = 1, hands = 0) => pass(wholeNumber('frames', 0, 1e9, frames), hands, false),
    until(goal, options) {
      const [arcade] = running.values();
      if (!arcade) throw new Error(NOT_RUNNING);
      const phase = (): ArcadePhase => arcadePhaseOf(arcade.actor.getSnapshot());
      try {
        waitUntil(
          {
            phases: ['attract', 'paused', 'replay', ...PHASES],
            get subject() {
              return arcade.session;
            },
            phase,
            view: () => arcade.session,
            stuck() {
              if ([...running.values()].includes(arcade)) return undefined;
              return phase() === 'attract' ? 'no game was started' : 'the game has paused or stopped';
            },
            step: (hands) => pass(1, hands, true),
          },
          goal,
          options,
        );
      } finally {
        arcade.draw();
      }
    },
    take(step) {
      if (last?.actor.getSnapshot().status !== 'active') throw new Error(NOT_RUNNING);
      takeStep(last.actor, step, clock.until);
    },
    wrapper: ({ children }) => createElement(ClockContext.Provider, { value: clock }, children),
  };
  return clock;
}
