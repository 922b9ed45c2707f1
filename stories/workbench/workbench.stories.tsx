import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, waitFor, within } from 'storybook/test';
import { drawn } from '../drawn.ts';
import { CabinetBench } from './cabinet-bench.tsx';
import { RUN_UP } from './take.ts';
import { Workbench } from './workbench.tsx';

const meta: Meta<typeof Workbench> = {
  title: 'Workbench',
  component: Workbench,
  tags: ['!autodocs'],
  args: { game: 'invaders', seed: 0, lives: 3, players: 1 },
  parameters: { controls: { disable: true } },
};
export default meta;

type Story = StoryObj<typeof Workbench>;
type Canvas = StoryContext['canvas'];

const press = (canvas: Canvas, name: string): Promise<boolean> => fireEvent.click(canvas.getByRole('button', { name }));
const panel = (canvas: Canvas, name: string): HTMLElement => canvas.getByRole('region', { name });
const frameOf = (canvas: Canvas): number => canvas.getByRole<HTMLInputElement>('slider').valueAsNumber;

/** The states that are lit, from the outside in. */
function lit(canvas: Canvas): string {
  const states = within(panel(canvas, 'Statechart')).getAllByRole('listitem', { current: true });
  return states.map((state) => state.ariaLabel).join(' ');
}

export const SpaceInvaders: Story = {
  async play({ canvas }) {
    await expect(lit(canvas)).toBe('inPlay player playing wave underWay');
    await expect(panel(canvas, 'The mix')).toHaveTextContent('InvaderFleet');
  },
};

export const Asteroids: Story = {
  args: { game: 'asteroids' },
  async play({ canvas }) {
    await expect(lit(canvas)).toBe('inPlay player playing wave underWay');
    await expect(panel(canvas, 'The mix')).toHaveTextContent('Rock');
  },
};

export const InTheTimeCapsule: Story = {
  name: 'In the TimeCapsule',
  async play({ canvas }) {
    const start = frameOf(canvas);
    await press(canvas, 'Next state');
    await expect(frameOf(canvas)).toBe(start + RUN_UP);
    await expect(lit(canvas)).toContain('playerExploding burning');
    await expect(panel(canvas, 'Event log')).toHaveTextContent(/playerHit\s*burning\s*explodePlayer/);
    await expect(panel(canvas, 'Statechart').querySelector('[data-taken="true"]')).toHaveTextContent('playerHit');

    await press(canvas, 'Next state');
    await expect(lit(canvas)).toContain('respawning buried');
    await expect(panel(canvas, 'The mix')).toHaveTextContent('TimeCapsule holds Cannon 129 to go');
    await press(canvas, 'Forward 1 frame');
    await expect(panel(canvas, 'The mix')).toHaveTextContent('128 to go');
  },
};

export const HandingOver: Story = {
  args: { players: 2 },
  async play({ canvas }) {
    await press(canvas, 'Next state');
    await press(canvas, 'Next state');
    await expect(lit(canvas)).toContain('respawning holding');
    await expect(canvas.getByRole('status')).toHaveTextContent('nobody is buried yet');
  },
};

export const TimeUp: Story = {
  args: { timeLimit: 5 },
  async play({ canvas }) {
    await press(canvas, 'Next state');
    await press(canvas, 'Next state');
    await expect(lit(canvas)).toBe('timeUp');
    await expect(frameOf(canvas)).toBe(300);
  },
};

/** Going back replays the buttons, and so arrives at the very same game. */
export const Rewinding: Story = {
  async play({ canvas, canvasElement }) {
    const start = frameOf(canvas);
    const everything = (): string => `${canvasElement.textContent} ${canvasElement.querySelector('svg')?.innerHTML}`;
    const before = everything();
    await press(canvas, 'Play');
    await waitFor(() => expect(frameOf(canvas)).toBeGreaterThan(start), { timeout: 30_000 });
    await press(canvas, 'Before next hit');
    await expect(everything()).not.toBe(before);
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: start + 1 } });
    await press(canvas, 'Back 1 frame');
    await expect(everything()).toBe(before);
  },
};

/** A key pressed on the field takes over from the Driver, and records over the rest of the tape. */
export const TakingOver: Story = {
  async play({ canvas }) {
    const field = canvas.getByRole('application');
    await fireEvent.click(canvas.getByRole('checkbox', { name: 'Keyboard plays' }));
    await expect(field).toHaveFocus();
    await fireEvent.click(canvas.getByRole('checkbox', { name: 'Keyboard plays' }));
    const buttons = within(canvas.getByRole('list', { name: 'Buttons held' }));
    for (const [code, button] of Object.entries({ ArrowLeft: 'left', ArrowRight: 'right' })) {
      await fireEvent.keyDown(field, { code });
      await press(canvas, 'Forward 1 frame');
      await fireEvent.keyUp(field, { code });
      await expect(buttons.getByRole('listitem', { current: true })).toHaveTextContent(button);
    }
    await expect(canvas.getByRole('slider')).toHaveAttribute('max', `${frameOf(canvas)}`);
  },
};

/** The root of the actor system, beside the `<Arcade>` that it runs. */
export const TheCabinet: Story = {
  render: () => <CabinetBench />,
  async play({ canvas, userEvent }) {
    await drawn(panel(canvas, 'Space Invaders'));
    await waitFor(() => expect(lit(canvas)).toContain('attract page showing demo'));
    await userEvent.click(canvas.getByRole('button', { name: 'Menu' }));
    await waitFor(() => expect(lit(canvas)).toContain('attract page menus menu'));
    await userEvent.click(await canvas.findByRole('button', { name: 'Back' }, { timeout: 30_000 }));
    await waitFor(() => expect(panel(canvas, 'Event log')).toHaveTextContent(/back\s*demo/));
  },
};
