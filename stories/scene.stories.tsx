import type { Meta, Parameters, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { showingCode } from './code.ts';
import { Orbit } from './scene/orbit.tsx';
import { Pillar } from './scene/pillar.tsx';
import { TwoViewers } from './scene/two-viewers.tsx';

const SOURCES = import.meta.glob<string>('./scene/*.tsx', { query: '?raw', import: 'default', eager: true });

function source(file: string): Parameters {
  return showingCode(SOURCES[`./scene/${file}.tsx`] as string);
}

type Colour = (red: number, green: number, blue: number) => boolean;
const GREEN: Colour = (red, green, blue) => green > 128 && green > red + 50 && green > blue + 30;
const WHITE: Colour = (red, green, blue) => Math.min(red, green, blue) > 150;
const PINK: Colour = (red, green, blue) => red > 128 && blue > green + 50;
const BLUE: Colour = (red, green, blue) => blue > 128 && blue >= green && green > red + 50;
const ORANGE: Colour = (red, green, blue) => red > 100 && red > green && red > blue + 50;

/** Waits for a frame that has each of these colours in it. */
async function shows(story: HTMLElement, ...colours: Colour[]): Promise<void> {
  const look = async (): Promise<void> => {
    // What WebGL drew can be read only in the frame that drew it.
    await new Promise(requestAnimationFrame);
    const canvas = story.querySelector('canvas') as HTMLCanvasElement;
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d') as OffscreenCanvasRenderingContext2D;
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    for (const colour of colours) {
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        if (colour(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0)) count++;
      await expect(count).toBeGreaterThan(20);
    }
  };
  await waitFor(look, { timeout: 30_000, interval: 250 });
}

/** `<Flyers>` is a group for your own react-three-fiber `<Canvas>`. The code under each story is the file that runs. */
const meta: Meta = {
  title: 'Scene',
  parameters: { controls: { disable: true } },
};
export default meta;

/** The `3d` look has real depth, which your camera can go round. */
export const OrbitingCamera: StoryObj = {
  render: () => <Orbit />,
  parameters: source('orbit'),
  play: ({ canvasElement }) => shows(canvasElement, GREEN, ORANGE),
};

/** The `classic` look is flat. Like any other object, it hides behind what is nearer and fades in your fog. */
export const BehindAPillar: StoryObj = {
  name: 'Behind a Pillar',
  render: () => <Pillar />,
  parameters: source('pillar'),
  play: ({ canvasElement }) => shows(canvasElement, WHITE, ORANGE),
};

/** Any number can watch one session, each with its own look and inks. */
export const OneGameTwice: StoryObj = {
  render: () => <TwoViewers />,
  parameters: source('two-viewers'),
  play: ({ canvasElement }) => shows(canvasElement, PINK, BLUE),
};
