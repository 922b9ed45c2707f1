import { Description, Stories, Title } from '@storybook/addon-docs/blocks';
import type { Parameters } from '@storybook/react-vite';
import type { ReactNode } from 'react';

function ContactSheet(): ReactNode {
  return (
    <>
      <Title />
      <Description />
      <div className="contact-sheet">
        <Stories />
      </div>
    </>
  );
}

/**
 * The `docs` parameter for a page that shows its stories side by side. Spread it into an object literal, which
 * Storybook needs in order to add the comment above a file's `meta`.
 */
export const contactSheet: Parameters = {
  page: ContactSheet,
  canvas: { layout: 'fullscreen' },
  // Or Storybook would write out the props of every story, a whole game among them, for nobody to see.
  source: { type: 'code' },
};
