import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Arcade } from 'timecapsule-arcade';

createRoot(document.querySelector('main')).render(createElement(Arcade, { game: 'invaders' }));
