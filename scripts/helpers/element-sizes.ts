/** A page's CSS, and the size that `<main><timecapsule-arcade id="game" game="invaders">` has under it, at 640 × 720. */
export const ELEMENT_SIZES: readonly (readonly [css: string, width: number, height: number])[] = [
  ['main { display: block }', 536, 612],
  ['main { width: 350px }', 350, 400],
  ['#game { width: 280px }', 280, 320],
  ['#game { width: 100% }', 640, 731],
  ['#game { height: 320px }', 280, 320],
  ['#game { width: 500px; height: 200px }', 500, 200],
  ['#game { display: block; width: 500px; height: 200px }', 500, 200],
  ['#game { width: 480px; aspect-ratio: 2 }', 480, 240],
  ['#game { width: 480px; max-height: 200px }', 480, 200],
  ['#game { width: 280px; min-height: 500px }', 280, 500],
  ['main { display: flex; width: 350px }', 350, 400],
  ['main { display: flex; flex-direction: column; align-items: center }', 536, 612],
  ['main { display: flex; flex-direction: column; height: 300px } #game { flex: 1; width: 100% }', 640, 300],
  ['main { display: grid; grid-template-columns: 1fr 1fr; width: 560px }', 280, 320],
  ['main { display: grid; place-items: center }', 536, 612],
  ['main { float: left }', 536, 612],
];
