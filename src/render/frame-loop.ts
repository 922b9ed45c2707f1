import type { Cabinet } from '../cabinet/cabinet.ts';
import type { Match } from '../cabinet/match.ts';
import { Button, type Buttons } from '../core/buttons.ts';
import type { View } from '../core/view.ts';
import type { DoublePresses } from '../input/double-presses.ts';
import type { Gamepads } from '../input/gamepads.ts';
import type { HeldButtons } from '../input/held-buttons.ts';
import { together } from '../input/listen.ts';
import type { Clock, Driven, OnFrames } from './clock.ts';

const DEFAULT_FIRE_REPEAT = 10;

interface FrameLoopParts {
  readonly cabinet: Cabinet;
  readonly clock: Clock;
  readonly buttons: HeldButtons;
  readonly doubles: DoublePresses;
  /** There are none until their code has come. */
  readonly gamepads: Gamepads | undefined;
  readonly padAwaited: boolean;
  hear(): void;
  draw(frames: number): void;
}

/** The order of work in a frame. While the cabinet is asleep and no pad needs polling, no frame is asked for. */
export function runFrames({
  cabinet,
  clock,
  buttons,
  doubles,
  gamepads,
  padAwaited,
  hear,
  draw,
}: FrameLoopParts): () => void {
  const { actor } = cabinet;
  const awake = (): boolean => !actor.getSnapshot().hasTag('asleep');
  let stop: (() => void) | undefined;
  let testsHands: (() => Buttons) | undefined;
  let stepped = 0;

  const drawNow = (): void => {
    if (stepped > 0) draw(stepped);
    stepped = 0;
  };
  const driven: Driven = {
    actor,
    get session() {
      return cabinet.play?.view as View;
    },
    draw: drawNow,
  };

  const readButtons = (): Buttons => {
    const { holdToFire } = cabinet.settings.getSnapshot().context.settings;
    const { fireRepeat = DEFAULT_FIRE_REPEAT, pressOnce } = (cabinet.play as Match).session.game;
    const once = pressOnce?.reduce((all, name) => all | Button[name], 0);
    return buttons.read(holdToFire ? fireRepeat : undefined, once) | (testsHands?.() ?? 0);
  };

  const onFrames: OnFrames = (count, test) => {
    testsHands = test?.hands;
    doubles.frames += count;
    gamepads?.poll(count);
    for (let frame = 0; frame < count && awake(); frame++) {
      if (actor.getSnapshot().hasTag('stepping')) stepped++;
      cabinet.tick(readButtons);
      hear();
    }
    if (!test?.unseen) drawNow();
  };

  const halt = (): void => {
    stop?.();
    stop = undefined;
  };
  const follow = (): void => {
    if (awake() || gamepads?.listening) stop ??= clock.run(onFrames, driven);
    else halt();
  };

  const undo = together(actor.subscribe(follow), gamepads?.connect(follow, padAwaited), halt);
  follow();
  return undo;
}
