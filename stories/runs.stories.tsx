import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { LOOKS } from '../src/cabinet/looks.ts';
import { Arcade } from '../src/index.ts';
import samples from '../tests/runs/format-1.json' with { type: 'json' };
import { showingProps } from './code.ts';

const runOf = (game: string): string | undefined => samples.find((sample) => sample.game === game)?.run;
const PATIENCE = { timeout: 30_000 };

// A run is a thousand characters or more, so the code that is shown takes it from a link, as a page would.
const FROM_A_LINK = showingProps({
  above: "const run = new URLSearchParams(location.hash.slice(1)).get('run');",
  props: { replay: 'run', challenge: 'run' },
});

/** A run is a whole game as text: its options and its buttons. It can be watched, raced and put in a link. */
const meta: Meta<typeof Arcade> = {
  title: 'Runs',
  component: Arcade,
  render: (args) => <Arcade {...args} storage={false} />,
  argTypes: {
    replay: { control: 'text' },
    challenge: { control: 'text' },
    share: { control: 'text' },
    look: { control: 'inline-radio', options: LOOKS },
  },
  parameters: { controls: { include: ['replay', 'challenge', 'share', 'look'] }, docs: { ...FROM_A_LINK.docs } },
};
export default meta;

type Story = StoryObj<typeof Arcade>;

/** Left and Right seek, Up and Down change the speed, and Space pauses. */
export const Replay: Story = {
  args: { replay: runOf('asteroids') },
  async play({ canvas, userEvent }) {
    const scrubber = await canvas.findByRole<HTMLInputElement>('slider', {}, PATIENCE);
    await expect(scrubber).toHaveAttribute('aria-valuetext', expect.stringMatching(/ \/ 3:24$/));
    scrubber.closest<HTMLElement>('[data-phase]')?.focus();
    await userEvent.keyboard('{ArrowRight}');
    await waitFor(() => expect(scrubber.valueAsNumber).toBeGreaterThanOrEqual(300), PATIENCE);
  },
};

/** You play the same game as the rival did. Their ship is a faint ghost, and their score runs beside yours. */
export const Challenge: Story = {
  args: { challenge: runOf('invaders') },
  async play({ canvas }) {
    await expect(await canvas.findByRole('heading', { name: 'Can you beat 2650?' }, PATIENCE)).toBeVisible();
  },
};

/** `share` turns a run into a link. A Share button then comes with every replay, and after every game. */
export const Share: Story = {
  args: { replay: runOf('invaders'), share: 'https://example.com/arcade#run={run}' },
  // It stops short of pressing the button, which would write over the reader's clipboard.
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Share' }, PATIENCE)).toBeEnabled();
  },
};
