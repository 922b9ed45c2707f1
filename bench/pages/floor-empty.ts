import { addCanvas, everyFrame } from './floor.ts';

addCanvas();
everyFrame(() => {});
