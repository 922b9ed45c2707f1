import { Button, type Buttons } from '../core/buttons.ts';
import type { Press } from '../machines/cabinet-chart/events.ts';
import { type CabinetActor, isRunning, screenOf, sendIfHeard } from '../machines/cabinet-machine.ts';
import type { DoublePresses } from './double-presses.ts';
import { focusIn } from './focus.ts';
import type { HeldButtons } from './held-buttons.ts';
import { listen, together } from './listen.ts';
import { repeatsOn } from './repeats.ts';
import { standardPads } from './standard-pads.ts';

interface Control {
  /** Places in the standard mapping. */
  readonly buttons: readonly number[];
  /** An axis of the left stick, and how far along it counts as a press. */
  readonly stick?: readonly [axis: number, beyond: number];
  readonly inGame?: Buttons;
  readonly inMenus?: Press;
  readonly always?: Press;
}

const CONTROLS: readonly Control[] = [
  { buttons: [14], stick: [0, -0.4], inGame: Button.left, inMenus: 'press.left' },
  { buttons: [15], stick: [0, 0.4], inGame: Button.right, inMenus: 'press.right' },
  { buttons: [12], stick: [1, -0.6], inGame: Button.thrust, inMenus: 'press.up' },
  { buttons: [13], inGame: Button.hyperspace, inMenus: 'press.down' },
  // A thumb that turns the ship slips down too easily for this to be hyperspace.
  { buttons: [], stick: [1, 0.6], inMenus: 'press.down' },
  { buttons: [0], inGame: Button.fire, inMenus: 'press.select' },
  { buttons: [1], inGame: Button.thrust, inMenus: 'press.undo' },
  { buttons: [2, 5, 7], inGame: Button.fire },
  { buttons: [4, 6], inGame: Button.thrust },
  { buttons: [3], inGame: Button.hyperspace },
  { buttons: [8], always: 'press.menu' },
  { buttons: [9], always: 'press.start' },
];

/** In frames, for rolling through the letters or along a replay. */
const FIRST_REPEAT = 24;
const REPEAT = 6;

/** The cabinets in view. A pad plays the first: the one that last had the focus, or else the one that came first. */
let queue: Gamepads[] = [];

/** Every pad with the standard mapping, as one. */
export class Gamepads {
  readonly #root: HTMLElement;
  readonly #buttons: HeldButtons;
  readonly #doubles: DoublePresses;
  readonly #actor: CabinetActor;
  /** For how many frames each control has been down. */
  readonly #downFor = CONTROLS.map(() => 0);
  /** The screen on which each control that is down was pressed. There is none if it was pressed for another cabinet. */
  readonly #pressedOn = new Map<Control, string | undefined>();
  #pads = 0;
  #changed: () => void = () => {};

  constructor(root: HTMLElement, buttons: HeldButtons, doubles: DoublePresses, actor: CabinetActor) {
    this.#doubles = doubles;
    this.#root = root;
    this.#buttons = buttons;
    this.#actor = actor;
  }

  /** Whether it needs polling. */
  get listening(): boolean {
    return this.#pads > 0 && queue[0] === this;
  }

  /** With `awaited`, this code was fetched for a pad that has just made itself known, so what is down counts as a press. */
  connect(changed: () => void, awaited: boolean): () => void {
    this.#changed = changed;
    const reorder = (order: Gamepads[], handover = true): void => {
      queue = order;
      for (const gamepads of new Set([this, ...queue])) gamepads.#check(handover);
    };
    const others = (): Gamepads[] => queue.filter((other) => other !== this);
    const check = (): void => this.#check();
    reorder(focusIn(this.#root) ? [this, ...queue] : [...queue, this], !awaited);
    return together(
      listen(window, { gamepadconnected: check, gamepaddisconnected: check }),
      listen(this.#root, { focusin: () => reorder([this, ...others()]) }),
      () => reorder(others()),
    );
  }

  poll(frames: number): void {
    if (!this.listening) return;
    const pads = standardPads();
    const strengths = CONTROLS.map((control) => strengthOf(control, pads));
    const downBefore = [...this.#downFor];
    let held: Buttons = 0;
    CONTROLS.forEach((control, index) => {
      const before = downBefore[index] ?? 0;
      const strength = strengths[index] ?? 0;
      this.#downFor[index] = strength > 0 ? before + frames : 0;
      if (strength === 0) return;
      if (before === 0) this.#pressedOn.set(control, screenOf(this.#actor.getSnapshot()));
      const pressedOn = this.#pressedOn.get(control);
      const rolls = repeatsOn(pressedOn, control.inMenus) && before >= FIRST_REPEAT;
      if (before === 0 ? !isOutweighed(index, strengths, downBefore) : rolls && before % REPEAT < frames)
        this.#press(control, index);
      // A direction that is held as a game resumes counts. The A that resumes it does not fire as well.
      if (pressedOn === 'game' || (pressedOn && control.stick)) held |= control.inGame ?? 0;
    });
    this.#buttons.hold('gamepad', held);
  }

  #press({ always, inMenus }: Control, index: number): void {
    const snapshot = this.#actor.getSnapshot();
    const type = always ?? (isRunning(snapshot) ? undefined : (inMenus ?? 'stir'));
    const doubled = this.#doubles.isSecondHalf(`pad ${index}`, performance.now());
    // Start and Select pause and resume as fast as they are pressed, as P and Escape do.
    if (!type || (doubled && (type === 'press.select' || (always && !snapshot.matches('inGame'))))) return;
    if (!focusIn(this.#root)) this.#root.focus({ preventScroll: true });
    this.#actor.send({ type });
  }

  /** What is down at a handover was pressed for something else. The press that makes a pad known does count. */
  #check(handover = false): void {
    const pads = queue[0] === this ? standardPads() : [];
    if (this.#pads === 0) {
      this.#pressedOn.clear();
      CONTROLS.forEach((control, index) => {
        this.#downFor[index] = handover && strengthOf(control, pads) > 0 ? 1 : 0;
      });
    }
    // Whoever was playing has just lost their controls.
    if (!handover && pads.length < this.#pads) sendIfHeard(this.#actor, { type: 'away' });
    this.#pads = pads.length;
    if (pads.length === 0) this.#buttons.hold('gamepad', 0);
    this.#changed();
  }
}

/** A stick that points between two directions takes one step in a menu: the first that it reached, or else the stronger. */
function isOutweighed(index: number, strengths: readonly number[], downBefore: readonly number[]): boolean {
  const own = strengths[index] ?? 0;
  return strengths.some((rival, other) => {
    if (other === index || rival === 0 || !CONTROLS[index]?.stick || !CONTROLS[other]?.stick) return false;
    return downBefore[other] !== 0 || rival > own || (rival === own && other < index);
  });
}

/** 1 for a button that is down, how far along the stick is if that counts as a press, and otherwise 0. */
function strengthOf({ buttons, stick }: Control, pads: readonly Gamepad[]): number {
  let strength = 0;
  for (const pad of pads) {
    if (buttons.some((index) => pad.buttons[index]?.pressed)) return 1;
    const lean = stick ? (pad.axes[stick[0]] ?? 0) : 0;
    if (stick && lean / stick[1] > 1) strength = Math.max(strength, Math.abs(lean));
  }
  return strength;
}
