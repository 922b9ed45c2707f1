import { Button, type ButtonName } from '../core/buttons.ts';
import type { HeldButtons } from './held-buttons.ts';
import { listen, together } from './listen.ts';

/** A finger this near a control presses it. */
const SLOP = 12;

/** Lets any number of fingers work the `[data-button]` controls in an element, and slide from one to another. */
export function connectTouchControls(controls: HTMLElement, buttons: HeldButtons): () => void {
  const fingers = new Map<number, HTMLElement | undefined>();
  const all = (): HTMLElement[] => [...controls.querySelectorAll<HTMLElement>('[data-button]')];

  const press = (id: number, control: HTMLElement | undefined): void => {
    fingers.set(id, control);
    buttons.hold(`finger ${id}`, control ? Button[control.dataset.button as ButtonName] : 0);
    for (const each of all()) each.toggleAttribute('data-down', [...fingers.values()].includes(each));
  };
  const move = (event: PointerEvent): void => {
    const under = (slop: number): HTMLElement | undefined => all().find((control) => covers(control, event, slop));
    press(event.pointerId, under(0) ?? under(SLOP));
  };
  const lift = ({ pointerId }: { pointerId: number }): void => {
    press(pointerId, undefined);
    fingers.delete(pointerId);
  };
  // No long-press menu, magnifier, double-tap zoom, or focus taken from the root.
  const cancel = (event: Event): void => {
    if (event.cancelable) event.preventDefault();
  };

  return together(
    listen(controls, { pointerdown: move, touchstart: cancel, mousedown: cancel }),
    listen(controls.parentElement as HTMLElement, {
      contextmenu: cancel,
      // A browser makes no click of a tap while another finger is down, so the pause button would not work.
      touchend(event) {
        const button = (event.target as Element).closest('button');
        if (button && !controls.contains(button) && event.cancelable) {
          event.preventDefault();
          button.click();
        }
      },
    }),
    listen(
      controls.ownerDocument,
      {
        pointermove: (event) => fingers.has(event.pointerId) && move(event),
        pointerup: lift,
        pointercancel: lift,
      },
      { capture: true },
    ),
    () => {
      for (const pointerId of fingers.keys()) lift({ pointerId });
    },
  );
}

function covers(control: HTMLElement, { clientX: x, clientY: y }: PointerEvent, slop: number): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x >= left - slop && x <= right + slop && y >= top - slop && y <= bottom + slop;
}
