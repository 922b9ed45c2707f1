import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { expect, fn } from 'storybook/test';
import { Glass, type GlassProps } from './glass.tsx';

export type PartMeta = Meta<typeof Glass>;
export type PartStory = StoryObj<typeof Glass>;

/** What the files of overlay stories share. The Actions panel logs what each button sends to the cabinet machine. */
export const PARTS: PartMeta = {
  args: { game: 'invaders', send: fn().mockName('send'), change: fn().mockName('change') },
  argTypes: { game: { control: 'inline-radio', options: ['invaders', 'asteroids'] } },
};

/** A story of one part of the overlay in one state, which checks that it shows some words. */
export function showing(Part: ComponentType, words: string | RegExp, args: GlassProps = {}): PartStory {
  return {
    args,
    render: (state) => (
      <Glass {...state}>
        <div className="tca-overlay">
          <Part />
        </div>
      </Glass>
    ),
    async play({ canvasElement }) {
      await expect(canvasElement).toHaveTextContent(words);
    },
  };
}

/** The same story, which goes on to press a button and checks what that sends. */
export function sending(name: string, event: object, story: PartStory): PartStory {
  return {
    ...story,
    async play(context) {
      await story.play?.(context);
      context.canvas.getByRole('button', { name }).click();
      await expect(context.args.send).toHaveBeenLastCalledWith(event);
    },
  };
}
