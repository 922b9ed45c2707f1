// @vitest-environment jsdom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Button } from '../../src/engine.ts';
import { open } from './arcade.tsx';

test('the live region tells of a new wave', async () => {
  const arcade = await open({ game: 'asteroids', lives: 99 });
  arcade.start();
  let frame = 0;
  const spinAndFire = () => Button.left | (frame++ % 8 < 4 ? Button.fire : 0);
  arcade.until('waveCleared', spinAndFire);
  arcade.until('playing');
  expect(screen.getByRole('status').textContent).toBe('Wave 2');
});
