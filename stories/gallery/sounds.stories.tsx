import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { asteroids, type Game, invaders } from '../../src/engine.ts';
import { SoundBoard } from './sound-board.tsx';

const meta: Meta = { title: 'Gallery/Sounds', tags: ['!autodocs'] };
export default meta;

function soundsOf(game: Game): StoryObj {
  return {
    render: () => <SoundBoard game={game} />,
    async play({ canvas }) {
      // A sound that comes out silent has no waveform.
      const silent = (): HTMLElement[] => canvas.getAllByRole('button').filter((pad) => !pad.querySelector('path'));
      await waitFor(() => expect(silent()).toEqual([]), { timeout: 30_000 });
    },
  };
}

export const SpaceInvaders = soundsOf(invaders);
export const Asteroids = soundsOf(asteroids);
