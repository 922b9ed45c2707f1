import { Button, type Buttons } from '../core/buttons.ts';
import type { Press } from '../machines/cabinet-chart/events.ts';
import { type CabinetActor, isRunning } from '../machines/cabinet-machine.ts';
import { focusIn } from './focus.ts';
import type { HeldButtons } from './held-buttons.ts';
import { listen, together } from './listen.ts';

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

/** In frames, for rolling through the letters. */
const FIRST_REPEAT = 24;
const REPEAT = 6;

/** The cabinets in view. A pad plays the first: the one that last had the focus, or else the one that came first. */
let queue: Gamepads[] = [];

/** Every pad with the standard mapping, as one. Others are left alone, since a wheel or a headset would give ghost presses. */
export class Gamepads {
  readonly #root: HTMLElement;
  readonly #buttons: HeldButtons;
  readonly #actor: CabinetActor;
  /** For how many frames each control has been down. */
  readonly #downFor = CONTROLS.map(() => 0);
  /** Those whose press went to a menu. The A that resumes a game does not fire as well. */
  readonly #spent = new Set<Control>();
  #connected = false;
  #changed: () => void = () => {};

  constructor(root: HTMLElement, buttons: HeldButtons, actor: CabinetActor) {
    this.#root = root;
    this.#buttons = buttons;
    this.#actor = actor;
  }

  /** Whether it needs polling. */
  get listening(): boolean {
    return this.#connected && queue[0] === this;
  }

  connect(changed: () => void): () => void {
    this.#changed = changed;
    const reorder = (order: Gamepads[]): void => {
      queue = order;
      for (const gamepads of new Set([this, ...queue])) gamepads.#check(true);
    };
    const others = (): Gamepads[] => queue.filter((other) => other !== this);
    const check = (): void => this.#check();
    reorder(focusIn(this.#root) ? [this, ...queue] : [...queue, this]);
    return together(
      listen(window, { gamepadconnected: check, gamepaddisconnected: check }),
      listen(this.#root, { focusin: () => reorder([this, ...others()]) }),
      () => reorder(others()),
    );
  }

  poll(frames: number): void {
    if (!this.listening) return;
    const pads = standardPads();
    let held: Buttons = 0;
    CONTROLS.forEach((control, index) => {
      const before = this.#downFor[index] ?? 0;
      const down = isDown(control, pads);
      this.#downFor[index] = down ? before + frames : 0;
      if (before === 0) this.#spent.delete(control);
      if (!down) return;
      const snapshot = this.#actor.getSnapshot();
      const type = control.always ?? (isRunning(snapshot) ? undefined : (control.inMenus ?? 'stir'));
      const rolls = snapshot.hasTag('initials') && (type === 'press.up' || type === 'press.down');
      if (type && (before === 0 || (rolls && before >= FIRST_REPEAT && before % REPEAT < frames))) {
        if (!focusIn(this.#root)) this.#root.focus({ preventScroll: true });
        this.#spent.add(control);
        this.#actor.send({ type });
      } else if (!this.#spent.has(control)) held |= control.inGame ?? 0;
    });
    this.#buttons.hold('gamepad', held);
  }

  /** What is down at a handover was pressed for something else. The press that makes a pad known does count. */
  #check(handover = false): void {
    const pads = queue[0] === this ? standardPads() : [];
    if (!this.#connected) {
      CONTROLS.forEach((control, index) => {
        this.#downFor[index] = handover && isDown(control, pads) ? 1 : 0;
        this.#spent.add(control);
      });
    }
    this.#connected = pads.length > 0;
    if (!this.#connected) this.#buttons.hold('gamepad', 0);
    this.#changed();
  }
}

function isDown({ buttons, stick }: Control, pads: readonly Gamepad[]): boolean {
  return pads.some(
    (pad) =>
      buttons.some((index) => pad.buttons[index]?.pressed) ||
      (stick !== undefined && (pad.axes[stick[0]] ?? 0) / stick[1] > 1),
  );
}

function standardPads(): Gamepad[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => pad?.connected !== false && pad?.mapping === 'standard');
  } catch {
    // The page's permissions policy forbids pads, or the page is not secure.
    return [];
  }
}
