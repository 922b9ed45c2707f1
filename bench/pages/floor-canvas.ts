import { addCanvas, everyFrame, QUAD_SIZE, QUADS, quadX, quadY } from './floor.ts';

const canvas = addCanvas();
const { width, height } = canvas;
const context = canvas.getContext('2d') as CanvasRenderingContext2D;
context.fillStyle = 'white';

everyFrame((frame) => {
  context.clearRect(0, 0, width, height);
  for (let index = 0; index < QUADS; index++) {
    context.fillRect(quadX(index, frame) * width, quadY(index) * height, QUAD_SIZE * width, QUAD_SIZE * height);
  }
});
