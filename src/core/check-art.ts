import { linesOf, type OutlineDefinition, rowOf, type SpriteDefinition } from './art.ts';
import type { GameDefinition } from './game.ts';
import { flag, invalid, list, record, wholeNumber } from './validate.ts';

const LARGEST_SPRITE = 512;
const MOST_POSES = 256;
const MOST_POINTS = 4096;
/** With every pose on screen at once, this much still fits in one texture. */
const MOST_PIXELS = 1024 * 1024;

/** Returns the names of all the art. */
export function checkArt({ sprites = {}, outlines = {} }: GameDefinition): string[] {
  let pixels = 0;
  for (const [name, sprite] of Object.entries(record('sprites', sprites))) {
    pixels += checkSprite(`sprite "${name}"`, sprite);
    if (pixels > MOST_PIXELS) throw invalid('the pixels in all the sprites', `at most ${MOST_PIXELS}`, pixels);
  }
  for (const [name, outline] of Object.entries(record('outlines', outlines))) {
    if (Object.hasOwn(sprites, name)) throw invalid("an outline's name", 'one that no sprite has', name);
    checkOutline(`outline "${name}"`, outline);
  }
  return [...Object.keys(sprites), ...Object.keys(outlines)];
}

/** Returns how many pixels its poses have. */
function checkSprite(part: string, definition: SpriteDefinition): number {
  const lines = checkLines(part, definition);
  const rows = lines.map((line) => rowOf(line, MOST_POSES + 1));
  const widths = rows[0]?.map((pose) => pose.length) ?? [];
  if (widths.length > MOST_POSES) throw new RangeError(`${part} has more than ${MOST_POSES} poses.`);
  for (const width of widths) wholeNumber(`${part}: its width`, 1, LARGEST_SPRITE, width);
  rows.forEach((row, index) => {
    const name = `${part}: row ${index + 1}`;
    if (/[^#.]/.test(row.join(''))) throw invalid(name, 'made of "#" and "."', lines[index]);
    if (row.map((pose) => pose.length).join() !== widths.join()) {
      const hint = row.length === widths.length ? '' : ' (a space starts another pose, and a dark pixel is ".")';
      throw invalid(name, `${widths.join(' + ')} wide, like row 1${hint}`, lines[index]);
    }
  });
  return rows.length * widths.reduce((sum, width) => sum + width, 0);
}

function checkLines(part: string, definition: SpriteDefinition): string[] {
  const lines: unknown = linesOf(definition);
  if (!Array.isArray(lines) || lines.length === 0) throw invalid(part, 'rows of "#" and "."', definition);
  wholeNumber(`${part}: its height`, 1, LARGEST_SPRITE, lines.length);
  return Array.from(lines, (line: unknown, index) => {
    if (typeof line === 'string' && line.trim()) return line.trim();
    throw invalid(`${part}: row ${index + 1}`, 'made of "#" and "."', line);
  });
}

function checkOutline(part: string, definition: OutlineDefinition): void {
  const { width, height, poses, tumbles = false } = record(part, definition, ['width', 'height', 'poses', 'tumbles']);
  flag(`${part}: its tumbles`, tumbles);
  wholeNumber(`${part}: its width`, 1, 4096, width);
  wholeNumber(`${part}: its height`, 1, 4096, height);
  list(`${part}: poses`, MOST_POSES, poses).forEach((paths, index) => {
    const name = `${part}: pose ${index + 1}`;
    if (!Array.isArray(paths) || ![...paths].every(isPath)) {
      throw invalid(name, 'a list of paths, each [x, y, x, y, …]', paths);
    }
    const points = paths.reduce((sum, path) => sum + path.length / 2, 0);
    wholeNumber(`${name}: its number of points`, 0, MOST_POINTS, points);
  });
  if (poses.length === 0) throw new RangeError(`${part} has no poses.`);
}

function isPath(path: unknown): boolean {
  return Array.isArray(path) && path.length > 0 && path.length % 2 === 0 && [...path].every(Number.isFinite);
}
