import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { bricks } from '../../examples/bricks/bricks.ts';
import { asteroids, type Game, invaders } from '../../src/engine.ts';
import { FlyerGallery } from './flyer-gallery.tsx';

const meta: Meta = { title: 'Gallery/Flyers', tags: ['!autodocs'] };
export default meta;

function flyersOf(game: Game): StoryObj {
  return {
    render: () => <FlyerGallery game={game} />,
    async play({ canvas }) {
      const shown = canvas.getAllByRole('img').map(({ ariaLabel }) => ariaLabel);
      const worn = [...game.art].filter(([name]) => name !== game.lifeIcon);
      const poses = worn.flatMap(([name, shapes]) => shapes.map((_, pose) => `${name}, pose ${pose}`));
      await expect(poses.filter((pose) => !shown.includes(pose))).toEqual([]);
      await expect(canvas.getByText('TimeCapsule')).toBeVisible();
    },
  };
}

export const SpaceInvaders = flyersOf(invaders);
export const Asteroids = flyersOf(asteroids);
export const Bricks = flyersOf(bricks);
