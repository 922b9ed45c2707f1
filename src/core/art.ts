import { Outline, type Path } from './outline.ts';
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
  /** In the `3d` look it is a tumbling rock of this size, and not a solid cut from its paths. */
  readonly tumbles?: boolean;
}

export function linesOf(definition: SpriteDefinition): readonly string[] {
  return typeof definition === 'string' ? definition.trim().split('\n') : definition;
}

/** A line of a sprite, pose by pose. */
export function rowOf(line: string, most?: number): string[] {
  return line.trim().split(/\s+/, most);
}

export function parseSprite(definition: SpriteDefinition): Poses {
  const rows = linesOf(definition).map((line) => rowOf(line));
  const poses: readonly Shape[] | undefined = rows[0]?.map(({ length: width }, pose) => {
    const marks = rows.map((row) => row[pose]).join('');
    const pixels = Uint8Array.from(marks, (mark) => (mark === '#' ? 1 : 0));
    return new Sprite(width, pixels);
  });
  return poses as Poses;
}

export function parseOutline({ width, height, poses, tumbles }: OutlineDefinition): Poses {
  return poses.map((paths) => new Outline(width, height, paths, tumbles)) as readonly Shape[] as Poses;
}
