import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Arcade } from '../src/index.ts';
import samples from '../tests/runs/format-1.json' with { type: 'json' };

const runOf = (game: string): string | undefined => samples.find((sample) => sample.game === game)?.run;
const PATIENCE = { timeout: 30_000 };

/** A run is a thousand characters or more, so the code that is shown names it. */
const showing = (code: string) => ({ docs: { source: { code, language: 'tsx' } } });

const meta: Meta<typeof Arcade> = {
  title: 'Runs',
  component: Arcade,
  args: { storage: false },
  argTypes: { look: { control: 'inline-radio', options: ['classic', 'crt', '3d'] } },
  parameters: { controls: { include: ['replay', 'challenge', 'look'] } },
};
export default meta;

type Story = StoryObj<typeof Arcade>;

/** A run is a whole game as text. Left and Right seek, Up and Down change the speed, and Space pauses. */
export const Replay: Story = {
  args: { replay: runOf('asteroids') },
  parameters: showing('<Arcade replay={run} />'),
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
  parameters: showing('<Arcade challenge={run} />'),
  async play({ canvas }) {
    await expect(await canvas.findByRole('heading', { name: 'Can you beat 2650?' }, PATIENCE)).toBeVisible();
  },
};

/** `share` turns a run into a link. A Share button then comes with every replay, and after every game. */
export const Share: Story = {
  args: { replay: runOf('invaders'), share: (run) => `https://example.com/arcade#replay=${run}` },
  parameters: showing(`<Arcade replay={run} share={(run) => \`https://example.com/arcade#replay=\${run}\`} />`),
  // It stops short of pressing the button, which would write over the reader's clipboard.
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Share' }, PATIENCE)).toBeEnabled();
  },
};
