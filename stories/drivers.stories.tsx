import type { Meta, StoryObj } from '@storybook/react-vite';
import { LOOKS } from '../src/cabinet/looks.ts';
import { Button } from '../src/engine.ts';
import { Arcade } from '../src/index.ts';
import { showingProps } from './code.ts';
import { drawn } from './drawn.ts';

/**
 * A Driver plays the demo. It sees what a player sees, and answers with the buttons to hold for one frame. Each game
 * has two: the `rookie`, which is the default, and the `ace`, which is fetched only if you ask for it.
 */
const meta: Meta<typeof Arcade> = {
  title: 'Drivers',
  component: Arcade,
  render: (args) => <Arcade {...args} storage={false} />,
  args: { driver: 'ace' },
  argTypes: {
    driver: { control: 'inline-radio', options: ['rookie', 'ace'] },
    look: { control: 'inline-radio', options: LOOKS },
  },
  parameters: { controls: { include: ['driver', 'look', 'seed'] }, docs: { ...showingProps().docs } },
  async play({ canvas }) {
    await drawn(canvas.getByRole('region'));
  },
};
export default meta;

type Story = StoryObj<typeof Arcade>;

/** It dodges, leads its targets and digs through a shield when that is quicker. Switch to the rookie to compare. */
export const InvadersAce: Story = { args: { game: 'invaders' } };

/** It hardly moves, leads its targets and counts its shots in flight. */
export const AsteroidsAce: Story = { args: { game: 'asteroids' } };

/** A Driver is any function from what a player sees to buttons. This one spins and fires. */
export const YourOwn: Story = {
  args: { game: 'asteroids', driver: ({ frame }) => Button.left | (frame % 16 === 0 ? Button.fire : 0) },
  argTypes: { driver: { control: false } },
  parameters: showingProps({
    imports: ["import { Button, type Driver } from 'timecapsule-arcade/engine';"],
    above: 'const spinner: Driver = ({ frame }) => Button.left | (frame % 16 === 0 ? Button.fire : 0);',
    props: { driver: 'spinner' },
  }),
};
