import type { Meta, Parameters, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { LOOKS } from '../src/cabinet/looks.ts';
import { Arcade } from '../src/index.ts';
import bean from './branded/bean.svg';
import cup from './branded/cup.svg';
import doughnut from './branded/doughnut.svg';
import leaf from './branded/leaf.svg';
import { showingProps } from './code.ts';

const PATIENCE = { timeout: 30_000 };

/** The bundler makes each logo a long address, so the code that is shown names its file. */
const showingImages = (images: string): Parameters =>
  showingProps({ props: { images: 'logos' }, above: `const logos = ${images};` });

/** A campaign's game: the client's logos, a short round, and a name to sign with. */
const meta: Meta<typeof Arcade> = {
  title: 'Branded game',
  component: Arcade,
  render: (args) => <Arcade {...args} storage={false} />,
  args: { game: 'invaders' },
  argTypes: {
    playerName: { control: 'text' },
    look: { control: 'inline-radio', options: LOOKS },
  },
  parameters: { controls: { include: ['look', 'timeLimit', 'goal', 'signing', 'playerName'] }, ...showingProps() },
};
export default meta;

type Story = StoryObj<typeof Arcade>;

/** Starts a game, as a visitor would. */
const start: NonNullable<Story['play']> = async ({ canvasElement, userEvent }) => {
  const root = () => canvasElement.querySelector<HTMLElement>('[data-phase][data-renderer]');
  await waitFor(() => expect(root()).toBeVisible(), PATIENCE);
  root()?.focus();
  await userEvent.keyboard('{Enter}');
};

/** A PNG, SVG or WebP takes the place of any art. No rule changes, so the scores are those of the plain game. */
export const Logos: Story = {
  args: { images: { small: leaf, medium: doughnut, large: bean, cannon: cup } },
  parameters: showingImages("{ small: '/leaf.svg', medium: '/doughnut.svg', large: '/bean.svg', cannon: '/cup.svg' }"),
};

/** Each game has its own names for its art. */
export const LogosInAsteroids: Story = {
  args: { game: 'asteroids', images: { largeRock: doughnut, mediumRock: bean, smallRock: leaf, largeSaucer: cup } },
  parameters: showingImages(
    "{ largeRock: '/doughnut.svg', mediumRock: '/bean.svg', smallRock: '/leaf.svg', largeSaucer: '/cup.svg' }",
  ),
};

/** A minute to reach 1,000 points. The last five seconds beep, and the round has a table of its own. */
export const TimedRound: Story = {
  args: { timeLimit: 60, goal: 1000 },
  async play(context) {
    await start(context);
    await expect(await context.canvas.findByText(/^(1:00|0:\d\d)$/, {}, PATIENCE)).toBeVisible();
  },
};

/** Hit one invader, and sign with up to 32 characters in any script. With `playerName`, nobody is asked. */
export const Name: Story = {
  args: { goal: 10, signing: 'name' },
};
