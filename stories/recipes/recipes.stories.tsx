import { Description, Stories, Title } from '@storybook/addon-docs/blocks';
import type { Meta, Parameters, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import '../../src/element/index.ts';
import { drawn } from '../drawn.ts';
import { AnotherLanguage } from './another-language.tsx';
import element from './element.html?raw';
import { OwnScreens } from './own-screens.tsx';
import { ScoreDisplay } from './score-display.tsx';
import { OwnScoreStore } from './score-store.tsx';
import { SeveralGames } from './several-games.tsx';
import { Sizes } from './sizes.tsx';
import './recipes.css';

const SOURCES = import.meta.glob<string>(['./*.tsx', '!./*.stories.tsx'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const SCRIPT = '<script type="module" src="timecapsule-arcade/dist/element/index.js"></script>';

function source(file: string): Parameters {
  return { docs: { source: { code: SOURCES[`./${file}.tsx`], language: 'tsx' } } };
}

/** Ways to put a game on a page. Each one is live, and the code under it is the file that runs. */
const meta: Meta = {
  title: 'Recipes',
  parameters: {
    controls: { disable: true },
    docs: {
      codePanel: true,
      canvas: { sourceState: 'shown' },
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
  parameters: source('sizes'),
  async play({ canvas }) {
    const roots = canvas.getAllByRole('region');
    await Promise.all(roots.map(drawn));
    await expect(roots.map((root) => `${root.offsetWidth} × ${root.offsetHeight}`)).toEqual(['224 × 256', '480 × 320']);
  },
};

/** Only the game with the focus hears the keys, and each loads only its own code. */
export const SideBySide: StoryObj = {
  render: () => <SeveralGames />,
  parameters: source('several-games'),
  async play({ canvas }) {
    await Promise.all(canvas.getAllByRole('region').map(drawn));
    await expect(canvas.getByRole('region', { name: 'Bricks' })).toHaveTextContent('Bricks');
  },
};

/** `useArcade` renders your component when the score or the phase changes, and never because a frame has passed. */
export const YourOwnScoreDisplay: StoryObj = {
  render: () => <ScoreDisplay />,
  parameters: source('score-display'),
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
  parameters: source('own-screens'),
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
  parameters: source('another-language'),
  async play({ canvas }) {
    await drawn(canvas.getByRole('region'));
    await expect(canvas.getByRole('heading')).toHaveTextContent('Astéroïdes');
  },
};

/** Two functions make one board for the whole site. */
export const YourOwnScoreStore: StoryObj = {
  render: () => <OwnScoreStore />,
  parameters: source('score-store'),
  async play({ canvas, userEvent }) {
    await drawn(canvas.getByRole('region'));
    await userEvent.click(canvas.getByRole('button', { name: 'Menu' }));
    await userEvent.click(canvas.getByRole('button', { name: 'High scores' }));
    await waitFor(() => expect(canvas.getByRole('list')).toHaveTextContent('AAA 4210'));
  },
};

/** With no React and no build step: one script tag, and the props as attributes. */
export const TheElement: StoryObj = {
  render: () => <div dangerouslySetInnerHTML={{ __html: element }} />,
  parameters: { docs: { source: { code: `${SCRIPT}\n${element}`, language: 'html' } } },
  async play({ canvasElement }) {
    const arcade = canvasElement.querySelector('timecapsule-arcade');
    await waitFor(() => expect(arcade?.shadowRoot?.querySelector('[data-renderer]')).toBeTruthy(), { timeout: 30_000 });
    await expect(arcade?.phase).toBe('attract');
  },
};
