import { Description, Stories, Title } from '@storybook/addon-docs/blocks';
import type { Meta, Parameters, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import '../../src/element/index.ts';
import { showingCode } from '../code.ts';
import { drawn } from '../drawn.ts';
import { AnotherLanguage } from './another-language.tsx';
import element from './element.html?raw';
import { OwnScreens } from './own-screens.tsx';
import { ScoreDisplay } from './score-display.tsx';
import { OwnScoreStore } from './score-store.tsx';
import { SeveralGames } from './several-games.tsx';
import { Sizes } from './sizes.tsx';
import './recipes.css';

const SOURCES = import.meta.glob<string>(['./*.{tsx,html}', '!./*.stories.tsx'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A recipe's code is open from the start. */
function source(file: string): Parameters {
  const { docs } = showingCode(SOURCES[`./${file}`] as string, file.endsWith('.html') ? 'html' : 'tsx');
  return { docs: { ...docs, canvas: { sourceState: 'shown' } } };
}

/** Ways to put a game on a page. Each one is live, and the code under it is the file that runs. */
const meta: Meta = {
  title: 'Recipes',
  parameters: {
    controls: { disable: true },
    docs: {
      page: () => (
        <>
          <Title />
          <Description />
          <Stories title="Embedding" />
        </>
      ),
    },
  },
};
export default meta;

/** A game fills its parent's width. Give it a box of any shape, and the field is letterboxed inside. */
export const AnySize: StoryObj = {
  render: () => <Sizes />,
  parameters: source('sizes.tsx'),
  async play({ canvas, canvasElement }) {
    const roots = canvas.getAllByRole('region');
    await Promise.all(roots.map(drawn));
    const sizes = roots.map((root) => `${root.offsetWidth} × ${root.offsetHeight}`);
    await expect(sizes).toEqual(['224 × 256', `${Math.min(480, canvasElement.offsetWidth)} × 320`]);
  },
};

/** Only the game with the focus hears the keys, and each loads only its own code. */
export const SideBySide: StoryObj = {
  render: () => <SeveralGames />,
  parameters: source('several-games.tsx'),
  async play({ canvas }) {
    await Promise.all(canvas.getAllByRole('region').map(drawn));
    await expect(canvas.getByRole('region', { name: 'Bricks' })).toHaveTextContent('Bricks');
  },
};

/** `useArcade` renders your component when the score or the phase changes, and never because a frame has passed. */
export const YourOwnScoreDisplay: StoryObj = {
  render: () => <ScoreDisplay />,
  parameters: source('score-display.tsx'),
  async play({ canvas, userEvent }) {
    await drawn(canvas.getByRole('region'));
    await userEvent.click(canvas.getByRole('button', { name: 'Insert coin' }));
    await expect(await canvas.findByText('Wave 1, with 3 lives')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Give up' }));
    await expect(await canvas.findByText('No game yet')).toBeVisible();
  },
};

/** `screens` replaces parts of the overlay with your own markup. Start a game and press P. */
export const YourOwnScreens: StoryObj = {
  render: () => <OwnScreens />,
  parameters: source('own-screens.tsx'),
  async play({ canvas, userEvent }) {
    await drawn(canvas.getByRole('region'));
    await userEvent.click(canvas.getByRole('button', { name: /to play/i }));
    await userEvent.keyboard('p');
    await expect(await canvas.findByRole('button', { name: 'Carry on' })).toBeVisible();
  },
};

/** Every word that the overlay shows or says is a label. */
export const InAnotherLanguage: StoryObj = {
  render: () => <AnotherLanguage />,
  parameters: source('another-language.tsx'),
  async play({ canvas }) {
    await drawn(canvas.getByRole('region'));
    await expect(canvas.getByRole('heading')).toHaveTextContent('Astéroïdes');
  },
};

/** Two functions make one board for the whole site. */
export const YourOwnScoreStore: StoryObj = {
  render: () => <OwnScoreStore />,
  parameters: source('score-store.tsx'),
  async play({ canvas, userEvent }) {
    await drawn(canvas.getByRole('region'));
    await userEvent.click(canvas.getByRole('button', { name: 'Menu' }));
    await userEvent.click(canvas.getByRole('button', { name: 'High scores' }));
    await waitFor(() => expect(canvas.getByRole('list')).toHaveTextContent('AAA 4210'));
  },
};

/** With no React and no build step: one script tag, and the props as attributes. */
export const TheElement: StoryObj = {
  // A script that is set as HTML does not run. The import at the top of this file stands in for it.
  render: () => <div dangerouslySetInnerHTML={{ __html: element }} />,
  parameters: source('element.html'),
  async play({ canvasElement }) {
    const arcade = canvasElement.querySelector('timecapsule-arcade');
    await waitFor(() => expect(arcade?.shadowRoot?.querySelector('[data-renderer]')).toBeTruthy(), { timeout: 30_000 });
    await expect(arcade?.phase).toBe('attract');
  },
};
