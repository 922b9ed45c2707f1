import { act, cleanup, render, screen } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { afterEach, expect, vi } from 'vitest';
import { Arcade, type ArcadeHandle } from '../../src/index.ts';
import { createManualClock } from '../../src/testing/index.ts';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
afterEach(() => {
  cleanup();
  localStorage.clear();
});

/** An `<Arcade>` under StrictMode, on a manual clock, with every callback spied on. */
export function mount(props: any = {}) {
  const clock = createManualClock();
  const ref = createRef<ArcadeHandle>();
  const spies = { onPhaseChange: vi.fn(), onScore: vi.fn(), onGameOver: vi.fn(), onError: vi.fn() };
  const page = (more = {}) => (
    <StrictMode>
      <Arcade game="invaders" seed={0} clock={clock} ref={ref} {...spies} {...props} {...more} />
      <textarea />
    </StrictMode>
  );
  const { rerender, container, unmount } = render(page());
  const root = container.querySelector('[data-phase]') as HTMLElement;
  const handle = ref.current as ArcadeHandle;
  const advance = (frames: number, hands?) => act(() => clock.advance(frames, hands));
  return {
    ...spies,
    root,
    handle,
    clock,
    advance,
    unmount,
    rerender: (more) => rerender(page(more)),
    start: () => act(() => handle.start()),
    until(phase, hands?) {
      act(() => clock.until(phase, { hands }));
      expect(root.dataset.phase).toBe(phase);
    },
  };
}

export const loaded = () => screen.findByRole('button', { name: /to play/i }, { timeout: 30_000 });

export async function open(props: any = {}) {
  const arcade = mount(props);
  await loaded();
  await act(async () => {});
  return arcade;
}
