import { expect, test } from 'vitest';
import { Button } from '../../src/engine.ts';
import { HeldButtons } from '../../src/input/held-buttons.ts';

const { fire, left } = Button;

test('a tap between two frames counts once', () => {
  const buttons = new HeldButtons();
  buttons.hold('Space', fire);
  buttons.hold('Space', 0);
  expect([buttons.read(), buttons.read()]).toEqual([fire, 0]);
});

test('a release and a new press between two frames is a new press', () => {
  const buttons = new HeldButtons();
  buttons.hold('Space', fire);
  buttons.read();
  buttons.hold('Space', 0);
  buttons.hold('Space', fire);
  expect([buttons.read(), buttons.read()]).toEqual([0, fire]);
});

test('a button stays down while either of its two keys does', () => {
  const buttons = new HeldButtons();
  buttons.hold('KeyA', left);
  buttons.hold('ArrowLeft', left);
  buttons.read();
  buttons.hold('KeyA', 0);
  expect(buttons.read()).toBe(left);
});

/** The frames, counted from 0, on which the rules see Fire go down. */
function presses(buttons: HeldButtons, frames: number, repeatEvery?: number) {
  const down = Array.from({ length: frames }, () => buttons.read(repeatEvery) & fire);
  return down.flatMap((now, frame) => (now && !down[frame - 1] ? frame : []));
}

test.each([
  [9, [0, 15, 24, 33]],
  [2, [0, 15, 17, 19]],
])('a held Fire repeats after a quarter of a second, then every %i frames', (every, frames) => {
  const buttons = new HeldButtons();
  buttons.hold('Space', fire);
  expect(presses(buttons, 40, every).slice(0, 4)).toEqual(frames);
});

test('with no rate, a held Fire is one press', () => {
  const buttons = new HeldButtons();
  buttons.hold('Space', fire);
  expect(presses(buttons, 100)).toEqual([0]);
});

test('a new press of Fire waits its own quarter of a second', () => {
  const buttons = new HeldButtons();
  buttons.hold('Space', fire);
  presses(buttons, 20, 9);
  buttons.hold('Space', 0);
  buttons.read(9);
  buttons.hold('Space', fire);
  expect(presses(buttons, 20, 9)).toEqual([0, 15]);
});

test('only Fire repeats', () => {
  const buttons = new HeldButtons();
  buttons.hold('gamepad', fire | left);
  for (let frame = 0; frame < 40; frame++) expect(buttons.read(2) & left).toBe(left);
});
