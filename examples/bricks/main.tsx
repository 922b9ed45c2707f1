import { createRoot } from 'react-dom/client';
import { Arcade } from 'timecapsule-arcade';
import { bricks } from './bricks.ts';

createRoot(document.getElementById('app') as HTMLElement).render(<Arcade game={bricks} autoFocus />);
