import { Outline, type Path } from './outline.ts';
import { list, record, refusal, wholeNumber } from './refusal.ts';
import { Sprite } from './sprite.ts';

export type Shape = Sprite | Outline;

/** The pictures of one piece of art, between which a flyer switches to animate. */
export type Poses = readonly [Shape, ...Shape[]];

/** All of a game's art, by name. */
export type Art = ReadonlyMap<string, Poses>;

/** Rows of `#` (lit) and `.` (dark), as lines of text or an array. Poses stand side by side, with spaces between. */
export type SpriteDefinition = string | readonly string[];

export interface OutlineDefinition {
  readonly width: number;
  readonly height: number;
  /** Each pose is a list of paths. */
  readonly poses: readonly (readonly Path[])[];
}

const LARGEST_SPRITE = 512;
const MOST_POSES = 256;
const MOST_POINTS = 4096;

export function parseSprite(part: string, definition: SpriteDefinition): Poses {
  const lines = linesOf(part, definition);
  const rows = lines.map((line) => line.split(/\s+/, MOST_POSES + 1));
  const widths = rows[0]?.map((pose) => pose.length) ?? [];
  if (widths.length > MOST_POSES) throw new RangeError(`${part} has more than ${MOST_POSES} poses.`);
  for (const width of widths) wholeNumber(`${part}: its width`, 1, LARGEST_SPRITE, width);
  rows.forEach((row, index) => {
    const name = `${part}: row ${index + 1}`;
    if (/[^#.]/.test(row.join(''))) throw refusal(name, 'made of "#" and "."', lines[index]);
    if (row.map((pose) => pose.length).join() !== widths.join()) {
      const hint = row.length === widths.length ? '' : ' (a space starts another pose, and a dark pixel is ".")';
      throw refusal(name, `${widths.join(' + ')} wide, like row 1${hint}`, lines[index]);
    }
  });
  const poses: readonly Shape[] = widths.map((width, pose) => {
    const marks = rows.map((row) => row[pose]).join('');
    return new Sprite(
      width,
      Uint8Array.from(marks, (mark) => (mark === '#' ? 1 : 0)),
    );
  });
  return poses as Poses;
}

function linesOf(part: string, definition: SpriteDefinition): string[] {
  const lines: unknown = typeof definition === 'string' ? definition.trim().split('\n') : definition;
  if (!Array.isArray(lines) || lines.length === 0) throw refusal(part, 'rows of "#" and "."', definition);
  wholeNumber(`${part}: its height`, 1, LARGEST_SPRITE, lines.length);
  return Array.from(lines, (line: unknown, index) => {
    if (typeof line === 'string' && line.trim()) return line.trim();
    throw refusal(`${part}: row ${index + 1}`, 'made of "#" and "."', line);
  });
}

export function parseOutline(part: string, definition: OutlineDefinition): Poses {
  record(part, definition, ['width', 'height', 'poses']);
  const width = wholeNumber(`${part}: its width`, 1, 4096, definition.width);
  const height = wholeNumber(`${part}: its height`, 1, 4096, definition.height);
  const poses: readonly Shape[] = list(`${part}: poses`, MOST_POSES, definition.poses).map((paths, index) => {
    const name = `${part}: pose ${index + 1}`;
    if (!Array.isArray(paths) || ![...paths].every(isPath)) {
      throw refusal(name, 'a list of paths, each [x, y, x, y, …]', paths);
    }
    const points = paths.reduce((sum, path) => sum + path.length / 2, 0);
    wholeNumber(`${name}: its number of points`, 0, MOST_POINTS, points);
    return new Outline(width, height, paths);
  });
  if (poses.length === 0) throw new RangeError(`${part} has no poses.`);
  return poses as Poses;
}

function isPath(path: unknown): boolean {
  return Array.isArray(path) && path.length > 0 && path.length % 2 === 0 && [...path].every(Number.isFinite);
}
