import { Controls, Description, Primary, Stories, Title } from '@storybook/addon-docs/blocks';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Arcade, type ArcadeProps } from '../src/index.ts';
import { showingProps } from './code.ts';
import { drawn } from './drawn.ts';

type ArgTypes = NonNullable<Meta<typeof Arcade>['argTypes']>;

/** Puts props under a heading of the table, each with its control. Their words and types come from `ArcadeProps`. */
function group(category: string, props: { [Name in keyof ArcadeProps]?: ArgTypes[Name] }): ArgTypes {
  return Object.fromEntries(
    Object.entries(props).map(([name, type]) => [
      name,
      { control: false, ...type, table: { ...type?.table, category } },
    ]),
  );
}

/** The whole cabinet in one component. It needs no props, no stylesheet and no wrapper for server rendering. */
const meta: Meta<typeof Arcade> = {
  title: 'Arcade',
  component: Arcade,
  // A look that was chosen in the game's own menu, and stored, would outweigh the Controls.
  render: (args) => <Arcade {...args} storage={false} />,
  args: { onPhaseChange: fn(), onScore: fn(), onGameOver: fn(), onError: fn() },
  argTypes: {
    ...group('Game', {
      game: { control: 'inline-radio', options: ['invaders', 'asteroids'] },
      lives: { control: { type: 'number', min: 1, max: 99 } },
      wave: { control: { type: 'number', min: 1, max: 999 } },
      players: { control: 'inline-radio', options: [1, 2] },
      seed: { control: { type: 'number', min: 0, max: 2 ** 32 - 1 } },
    }),
    ...group('Campaign', {
      timeLimit: { control: { type: 'number', min: 1, max: 3600 } },
      goal: { control: { type: 'number', min: 1, max: 1e9 } },
      images: { control: 'object', table: { type: { summary: 'Record<string, string>' } } },
      signing: { control: 'inline-radio', options: ['initials', 'name', false] },
      playerName: { control: 'text' },
    }),
    ...group('Runs', { replay: { control: 'text' }, challenge: { control: 'text' }, share: { control: 'text' } }),
    ...group('Cabinet', {
      look: { control: 'inline-radio', table: { defaultValue: { summary: '"classic"' } } },
      driver: { control: 'inline-radio', options: ['rookie', 'ace'] },
      settings: { control: 'object' },
      lockSettings: { control: 'boolean' },
      keys: { control: 'object' },
      labels: { control: 'object', table: { type: { summary: 'Partial<Labels>' } } },
      screens: {},
      scores: {},
      storage: {},
    }),
    ...group('Page', {
      renderer: { control: 'inline-radio', table: { defaultValue: { summary: '"auto"' } } },
      eager: { control: 'boolean' },
      autoFocus: { control: 'boolean' },
      className: { control: 'text' },
      style: { control: 'object' },
      'aria-label': { control: 'text' },
      ref: {},
    }),
    ...group('Callbacks', { onPhaseChange: {}, onScore: {}, onGameOver: {}, onError: {} }),
    ...group('Testing', { clock: {}, inspect: {} }),
  },
  parameters: {
    groups: ['Game', 'Cabinet', 'Campaign', 'Runs', 'Page', 'Callbacks', 'Testing'],
    docs: {
      ...showingProps().docs,
      page: () => (
        <>
          <Title />
          <Description />
          <Primary />
          <Controls />
          <Stories includePrimary={false} />
        </>
      ),
    },
  },
  async play({ canvas, args }) {
    await drawn(canvas.getByRole('region'));
    await expect(args.onPhaseChange).toHaveBeenCalledWith('attract');
  },
};
export default meta;

type Story = StoryObj<typeof Arcade>;

/** Click it, or give it the focus and press Enter. The Actions panel logs each callback. */
export const Invaders: Story = {
  args: { game: 'invaders', lives: 3, wave: 1, players: 1, look: 'classic', renderer: 'auto' },
};

/** Left and right turn, Up thrusts, Down jumps to hyperspace and Space fires. */
export const Asteroids: Story = { args: { ...Invaders.args, game: 'asteroids' } };

/** With no `game`, there is a menu of the games, and attract mode goes through them. */
export const EveryGame: Story = {};

/** A minute to reach 500 points, and a name for the board. */
export const ShortRound: Story = { args: { game: 'invaders', timeLimit: 60, goal: 500, signing: 'name' } };

/** A wrong prop is explained in the game's own box, and goes to `onError`. */
export const WrongProp: Story = {
  args: { game: 'invaders', lives: 0 },
  async play({ canvas, args }) {
    await expect(await canvas.findByRole('alert', {}, { timeout: 30_000 })).toHaveTextContent(
      'lives must be a whole number from 1 to 99',
    );
    await expect(args.onError).toHaveBeenCalled();
  },
};
