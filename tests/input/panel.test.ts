import { expect, test } from 'vitest';
import { Panel } from '../../src/browser/panel.ts';
import { Button } from '../../src/engine.ts';

const { fire, left } = Button;

test('a tap between two frames counts once', () => {
  const panel = new Panel();
  panel.hold('Space', fire);
  panel.hold('Space', 0);
  expect([panel.read(), panel.read()]).toEqual([fire, 0]);
});

test('a release and a new press between two frames is a new press', () => {
  const panel = new Panel();
  panel.hold('Space', fire);
  panel.read();
  panel.hold('Space', 0);
  panel.hold('Space', fire);
  expect([panel.read(), panel.read()]).toEqual([0, fire]);
});

test('a button stays down while either of its two keys does', () => {
  const panel = new Panel();
  panel.hold('KeyA', left);
  panel.hold('ArrowLeft', left);
  panel.read();
  panel.hold('KeyA', 0);
  expect(panel.read()).toBe(left);
});

/** The frames, counted from 0, on which the rules see Fire go down. */
function presses(panel: Panel, frames: number, repeatEvery?: number) {
  const down = Array.from({ length: frames }, () => panel.read(repeatEvery) & fire);
  return down.flatMap((now, frame) => (now && !down[frame - 1] ? frame : []));
}

test.each([
  [9, [0, 15, 24, 33]],
  [2, [0, 15, 17, 19]],
])('a held Fire repeats after a quarter of a second, then every %i frames', (every, frames) => {
  const panel = new Panel();
  panel.hold('Space', fire);
  expect(presses(panel, 40, every).slice(0, 4)).toEqual(frames);
});

test('with no rate, a held Fire is one press', () => {
  const panel = new Panel();
  panel.hold('Space', fire);
  expect(presses(panel, 100)).toEqual([0]);
});

test('a new press of Fire waits its own quarter of a second', () => {
  const panel = new Panel();
  panel.hold('Space', fire);
  presses(panel, 20, 9);
  panel.hold('Space', 0);
  panel.read(9);
  panel.hold('Space', fire);
  expect(presses(panel, 20, 9)).toEqual([0, 15]);
});

test('only Fire repeats', () => {
  const panel = new Panel();
  panel.hold('gamepad', fire | left);
  for (let frame = 0; frame < 40; frame++) expect(panel.read(2) & left).toBe(left);
});
