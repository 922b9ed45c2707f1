import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { Arcade } from '../src/index.ts';

const meta: Meta<typeof Arcade> = {
  title: 'Arcade',
  component: Arcade,
  args: { onPhaseChange: fn(), onScore: fn(), onGameOver: fn(), onError: fn() },
  argTypes: {
    game: { control: 'select', options: [undefined, 'invaders', 'asteroids'] },
    lives: { control: { type: 'number', min: 1, max: 99 } },
    wave: { control: { type: 'number', min: 1, max: 999 } },
    players: { control: 'inline-radio', options: [1, 2] },
    renderer: { control: 'inline-radio', options: ['auto', 'canvas'] },
  },
  async play({ canvas }) {
    await waitFor(() => expect(canvas.getByRole('region')).toHaveAttribute('data-renderer'), { timeout: 30_000 });
  },
};
export default meta;

type Story = StoryObj<typeof Arcade>;

/** Click it, or give it the focus and press Enter. */
export const Invaders: Story = { args: { game: 'invaders' } };

export const Asteroids: Story = { args: { game: 'asteroids' } };

/** With no `game`, there is a menu of the games, and attract mode goes through them. */
export const EveryGame: Story = {};

/** A wrong prop is explained in the game's own box, and goes to `onError`. */
export const WrongProp: Story = {
  args: { game: 'invaders', lives: 0 },
  async play({ canvas, args }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('lives must be a whole number from 1 to 99');
    await expect(args.onError).toHaveBeenCalled();
  },
};
