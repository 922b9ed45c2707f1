import { Outline, type Path } from './outline.ts';
import { refusal, wholeNumber } from './refusal.ts';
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

export const LARGEST_SPRITE = 512;

export function parseSprite(part: string, definition: SpriteDefinition): Poses {
  const text = Array.isArray(definition) ? definition.join('\n') : definition;
  if (typeof text !== 'string' || !text.trim()) throw refusal(part, 'rows of "#" and "."', definition);
  const lines = text.trim().split(/\s*\n\s*/);
  const rows = lines.map((line) => line.split(/\s+/));
  const widths = rows[0]?.map((pose) => pose.length) ?? [];
  wholeNumber(`${part}: its height`, 1, LARGEST_SPRITE, rows.length);
  for (const width of widths) wholeNumber(`${part}: its width`, 1, LARGEST_SPRITE, width);
  rows.forEach((row, index) => {
    const name = `${part}: row ${index + 1}`;
    if (/[^#.\s]/.test(row.join(''))) throw refusal(name, 'made of "#" and "."', lines[index]);
    if (row.map((pose) => pose.length).join() !== widths.join()) {
      throw refusal(name, `${widths.join(' + ')} wide, like row 1`, lines[index]);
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

export function parseOutline(part: string, definition: OutlineDefinition): Poses {
  const width = wholeNumber(`${part}: its width`, 1, 4096, definition?.width);
  const height = wholeNumber(`${part}: its height`, 1, 4096, definition.height);
  if (!Array.isArray(definition.poses) || definition.poses.length === 0) {
    throw refusal(`${part}: poses`, 'a list of one pose or more', definition.poses);
  }
  const poses: readonly Shape[] = definition.poses.map((paths: readonly Path[], index) => {
    if (!Array.isArray(paths) || !paths.every(isPath)) {
      throw refusal(`${part}: pose ${index + 1}`, 'a list of paths, each [x, y, x, y, …]', paths);
    }
    return new Outline(width, height, paths);
  });
  return poses as Poses;
}

function isPath(path: unknown): boolean {
  return Array.isArray(path) && path.length > 0 && path.length % 2 === 0 && path.every(Number.isFinite);
}
