import 'timecapsule-arcade/element';
import { invaders, reskin } from 'timecapsule-arcade/element/engine';

export const element = document.createElement('timecapsule-arcade');
element.game = reskin(invaders, { id: 'acme' });
element.addEventListener('gameover', ({ detail }) => detail.score.toFixed());
// @ts-expect-error: there is no such look
element.look = 'neon';
