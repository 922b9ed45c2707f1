import type { Preview } from '@storybook/react-vite';
import { theme } from './theme.ts';
import './preview.css';

// A, S and D steer, and are also Storybook's shortcuts. It listens on the window, so it never hears a key that a game took.
document.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());

const preview: Preview = {
  tags: ['autodocs'],
  // A table has its groups in the order in which the compiler met their props, unless the story lists them.
  argTypesEnhancers: [
    ({ argTypes, parameters: { groups = [] } }) =>
      Object.fromEntries(
        Object.entries(argTypes).toSorted(
          ([, one], [, other]) => groups.indexOf(one.table?.category) - groups.indexOf(other.table?.category),
        ),
      ),
  ],
  parameters: {
    a11y: { test: 'error' },
    // Left to itself, Storybook shows a story's insides as its code. See stories/code.ts.
    docs: { theme, canvas: { sourceState: 'none' } },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Arcade',
          'Workbench',
          'Looks',
          'Drivers',
          'Runs',
          'Branded game',
          'Scene',
          'Recipes',
          'Your own game',
          'Phases',
          ['Space Invaders', 'Asteroids'],
          'Overlay',
          ['HUD', 'Attract mode', 'Menus', 'Controls', 'Game over'],
          'Gallery',
        ],
      },
    },
  },
};

export default preview;
