import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Arcade, type ArcadeProps } from '../src/index.ts';

// Any prop can be tried from the address bar: ?lives=5&wave=3
const props: ArcadeProps = { game: 'invaders', ...Object.fromEntries(new URLSearchParams(location.search)) };
const source = Object.entries(props).map(([name, value]) => `${name}="${value}" `);

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <Arcade {...props} className="cabinet" autoFocus />
    <code>{`<Arcade ${source.join('')}/>`}</code>
  </StrictMode>,
);
