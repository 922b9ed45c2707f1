import type { OutlineDefinition, Path } from '../../core/index.ts';
import { WRECK_POSES } from './ship.ts';

function closed(...path: number[]): Path {
  return [...path, ...path.slice(0, 2)];
}

function scaled(width: number, height: number, factor: number, poses: readonly (readonly Path[])[]): OutlineDefinition {
  return {
    width: width * factor,
    height: height * factor,
    poses: poses.map((paths) => paths.map((path) => path.map((value) => value * factor))),
  };
}

const HULL = [closed(12, 0, -3, -4, -12, -8, -8, 0, -12, 8, -3, 4)];
const FLAME = [-10, -3, -21, 0, -10, 3];

// Each is a rim, and a crack or crater that only the bigger rocks have room for.
// biome-ignore format: a rock a line
const ROCKS = [
  [closed(-9, -32, 12, -29, 18, -17, 31, -11, 32, 9, 20, 27, 3, 32, -6, 24, -21, 26, -32, 6, -26, -19), [18, -17, 8, -10, 10, 0]],
  [closed(2, -32, 23, -24, 32, -3, 24, 6, 27, 20, 6, 32, -17, 28, -32, 10, -27, -4, -29, -18, -12, -23), closed(-10, 4, -2, 8, -4, 16, -13, 14)],
  [closed(-15, -29, -1, -22, 13, -32, 29, -16, 32, 5, 22, 16, 15, 30, -11, 32, -28, 18, -32, -8), [-1, -22, -4, -10, -13, -5]],
  [closed(-4, -32, 18, -27, 32, -7, 29, 16, 11, 32, -13, 29, -18, 15, -32, 8, -29, -13, -17, -18), closed(6, -14, 15, -11, 16, -2, 7, -4)],
];
const RIMS = ROCKS.map((paths) => paths.slice(0, 1));

const SAUCER = [
  closed(-20, 2, -10, -4, 10, -4, 20, 2, 10, 7, -10, 7),
  [-8, -4, -6, -10, 0, -12, 6, -10, 8, -4],
  [-7, 7, -11, 12],
  [7, 7, 11, 12],
  [-11, 1.5, -7, 1.5],
  [-2, 1.5, 2, 1.5],
  [7, 1.5, 11, 1.5],
];

/** The hull's sides tumble apart and shrink to nothing, one after another. `time` runs from 0 to 1. */
function wreck(time: number): Path[] {
  const [hull = []] = HULL;
  return [0, 1, 2, 3, 4, 5].flatMap((side) => {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = hull.slice(2 * side);
    const left = Math.min(1, 4 * (1 - side * 0.09 - time));
    if (left <= 0) return [];
    const spread = 1 + 5 * time * (2 - time);
    const angle = Math.atan2(y2 - y1, x2 - x1) + time * (side % 2 ? 5 : -3.5);
    const half = (left * Math.hypot(x2 - x1, y2 - y1)) / 2;
    const [x, y] = [(spread * (x1 + x2)) / 2, (spread * 1.4 ** time * (y1 + y2)) / 2];
    const [dx, dy] = [half * Math.cos(angle), half * Math.sin(angle)];
    return [[x - dx, y - dy, x + dx, y + dy]];
  });
}

// biome-ignore format: a dot each
const SPARKS = [[31, 4], [19, 20], [6, 13], [-3, 30], [-22, 17], [-14, 1], [-30, -9], [-13, -25], [1, -15], [12, -29], [18, -9]];

export const outlines: Record<string, OutlineDefinition> = {
  ship: scaled(24, 16, 1, [HULL, [...HULL, FLAME]]),
  wreck: { width: 24, height: 16, poses: Array.from({ length: WRECK_POSES }, (_, pose) => wreck(pose / WRECK_POSES)) },
  shot: scaled(2, 2, 1, [[[0, 0]]]),
  largeRock: { ...scaled(64, 64, 1, ROCKS), tumbles: true },
  mediumRock: { ...scaled(64, 64, 1 / 2, RIMS), tumbles: true },
  smallRock: { ...scaled(64, 64, 1 / 4, RIMS), tumbles: true },
  largeSaucer: scaled(40, 24, 1, [SAUCER]),
  smallSaucer: scaled(40, 24, 1 / 2, [SAUCER.slice(0, 4)]),
  sparks: scaled(64, 64, 1, [SPARKS]),
};
