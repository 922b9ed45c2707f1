import type { StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import type { ArcadePhase } from '../src/index.ts';
import { drawn } from './drawn.ts';
import type { HeldStill, HeldStillProps } from './held-still.tsx';

export type PhaseStory = StoryObj<typeof HeldStill>;

/** A story that holds still in a phase, and checks that it is there, drawn, and showing some words. */
export function heldIn(phase: ArcadePhase, words: string | RegExp, args: Partial<HeldStillProps>): PhaseStory {
  return {
    args,
    async play({ canvas }) {
      const root = canvas.getByRole('region');
      await drawn(root);
      await expect(root).toHaveAttribute('data-phase', phase);
      await expect(root).toHaveTextContent(words);
    },
  };
}
