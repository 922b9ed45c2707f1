// @vitest-environment jsdom
import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Page } from '../../demo/page.tsx';
import { createManualClock } from '../../src/testing/index.ts';
import { loaded } from './arcade.tsx';

test('the demo page reads its address as people type it, changes game, and opens a run', async () => {
  history.replaceState(null, '', '?game=invaders&lockSettings=true&Lives=5&utm_source=x');
  render(<Page />, { wrapper: createManualClock().wrapper });
  await loaded();
  screen.getByText('<Arcade game="invaders" lockSettings={true} lives={5} />');

  fireEvent.click(screen.getByRole('button', { name: 'Asteroids' }));
  await screen.findByRole('heading', { name: 'Asteroids' }, { timeout: 30_000 });
  fireEvent.click(screen.getByRole('button', { name: 'Watch the ace' }));
  await screen.findByRole('slider', {}, { timeout: 30_000 });
  expect(location.hash).toMatch(/^#replay=1\.asteroids\./);
});
