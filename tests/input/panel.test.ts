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
