// @vitest-environment jsdom
import { render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { createSession, invaders } from '../../src/engine.ts';
import { Arcade } from '../../src/index.ts';
import { loaded, mount, open } from './arcade.tsx';

const fault = () => screen.findByRole('alert', {}, { timeout: 30_000 });

test.each([
  { game: 'pong' },
  { game: 'constructor' },
  { lives: 2.5 },
  { game: {} },
  { lives: 0 },
  { lives: 'many' },
  { wave: 1000 },
  { players: 3 },
  { seed: -1 },
])("%o shows the engine's message in the box, and tells onError once", async (props) => {
  // With no clock, it would otherwise load nothing here.
  const arcade = mount({ ...props, clock: undefined });
  const message = (await fault()).textContent;
  arcade.rerender({});
  expect(message).toContain(Object.keys(props)[0]);
  expect(() => createSession({ game: 'invaders', ...props } as any)).toThrow(new RangeError(message));
  expect(arcade.onError.mock.calls).toEqual([[new RangeError(message)]]);
});

test.each([
  [{ keys: 'wasd' }, /keys must be an object/],
  [{ keys: { jump: 'KeyJ' } }, /keys.*"?left.*"jump"/],
  [{ keys: { fire: 'Enter' } }, /keys\.fire.*KeyZ.*"Enter"/],
  [{ labels: ['Play'] }, /labels must be an object/],
  [{ labels: { gameover: 1 } }, /gameOver must be text/],
  [{ labels: { finish: 'Fin' } }, /labels.*"finish"/],
  [{ labels: { menu: 'x'.repeat(501) } }, /menu must be text of at most 500/],
  [{ labels: { names: { Fire: 1 } } }, /Fire must be text/],
  [{ settings: { volume: 55 } }, /settings\.volume.*20.*100.*55/],
  [{ settings: { slow: 'yes' } }, /settings\.slow.*true/],
  [{ settings: { turbo: true } }, /settings.*holdToFire.*"turbo"/],
  [{ look: 'neon' }, /look.*classic.*crt.*3d.*"neon"/],
])('a wrong setup prop is explained in the box and to onError: %$', async (props, message) => {
  const arcade = mount(props);
  expect((await fault()).textContent).toMatch(message);
  expect(arcade.onError).toHaveBeenCalledOnce();
});

test('a label or setting that is null keeps its default', async () => {
  const { root } = await open({ labels: { names: null, menu: null }, settings: { slow: null } });
  expect(root.textContent).toMatch(/Space Invaders.*Menu/);
});

test('labels show as text, whatever they hold', async () => {
  const markup = '<img src=x onerror=alert(1)> $& {n}';
  const arcade = await open({ labels: { wave: markup, names: { 'Space Invaders': '<b>Hi</b>' } } });
  expect(screen.getByRole('heading').textContent).toBe('<b>Hi</b>');
  arcade.start();
  expect(arcade.root.textContent).toContain('<img src=x onerror=alert(1)> $& 1');
  expect(arcade.root.querySelector('img')).toBeNull();
});

test('a mended prop brings the game', async () => {
  const arcade = mount({ lives: 0 });
  await fault();
  arcade.rerender({ lives: 5 });
  await loaded();
  expect(screen.queryByRole('alert')).toBeNull();
});

test('going back from a game that failed to load brings the first one, as it was left', async () => {
  const arcade = await open();
  arcade.start();
  arcade.advance(50);
  arcade.rerender({ game: () => Promise.reject(new Error('Offline')) });
  expect((await fault()).textContent).toMatch(/did not load/);
  arcade.rerender({});
  await screen.findByRole('button', { name: /resume|pause/i });
  expect([arcade.handle.session?.frame, screen.queryByRole('alert')]).toEqual([50, null]);
});

test('a game function that fails once, after it has loaded, recovers', async () => {
  const arcade = await open({ game: async () => invaders });
  arcade.rerender({ game: () => Promise.reject(new Error('Offline')) });
  await fault();
  arcade.rerender({});
  await loaded();
  expect(screen.queryByRole('alert')).toBeNull();
});

test('props are read as people type them', async () => {
  const arcade = await open({ game: ' Invaders ', lives: ' 5', renderer: 'Canvas' });
  arcade.start();
  expect(arcade.handle.session?.hud.lives).toBe(5);
});

test('what a user typed stays text in the message', async () => {
  const { root } = mount({ game: '<img src=x>' });
  await fault();
  expect(root.textContent).toContain('"<img src=x>"');
  expect(root.querySelector('img')).toBeNull();
});

test("in a host's own test, with no clock, it holds its space quietly", () => {
  const complain = vi.spyOn(console, 'error');
  render(<Arcade game="invaders" />);
  expect(screen.getByRole('region', { name: 'Space Invaders' }).dataset.phase).toBe('loading');
  expect(complain).not.toHaveBeenCalled();
});

test("the server sends a poster of the game's shape, with no style attribute", () => {
  const html = renderToString(<Arcade game="invaders" />);
  expect(html).toContain('viewBox="0 0 224 256"');
  expect(html).not.toContain('style');
});
