import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Arcade, type ArcadeProps } from '../src/index.ts';

// Any prop can be tried from the address bar: ?game=invaders&lives=5
const props: ArcadeProps = Object.fromEntries(new URLSearchParams(location.search));
const source = Object.entries(props).map(([name, value]) => `${name}="${value}" `);
const shared: ArcadeProps = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <Arcade {...props} {...shared} share="#replay={run}" className="cabinet" autoFocus />
    <code>{`<Arcade ${source.join('')}/>`}</code>
  </StrictMode>,
);
