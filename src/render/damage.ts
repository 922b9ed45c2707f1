import type { Mark, Picture } from '../core/picture.ts';
import type { Sprite } from '../core/sprite.ts';

/** With more patches than this, it is quicker to draw everything. */
const MOST_PATCHES = 12;

/** A box in the field's pixels. */
interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Seen extends Pick<Mark<Sprite>, 'shape' | 'x' | 'y' | 'ink' | 'opacity'> {
  version: number;
}

/** Where a picture differs from the one before it. A rack of invaders moves one at a time, and often none moves. */
export class Damage {
  /** Whether all of it must be drawn. If not, these are the only parts that must. */
  whole = true;
  readonly patches: Patch[] = [];
  readonly #seen: Seen[] = [];
  #hadOnlySprites = true;

  /** With `whole`, the last picture is gone, or was of another size or colour. */
  assess({ sprites, outlines, images }: Picture, whole: boolean): void {
    const seen = this.#seen;
    this.patches.length = 0;
    // In a game of outlines everything drifts, and an image reaches past its art.
    const onlySprites = outlines.count + images.count === 0;
    this.whole = whole || !onlySprites || !this.#hadOnlySprites;
    this.#hadOnlySprites = onlySprites;
    for (let index = 0; index < sprites.count; index++) {
      const { shape, x, y, ink, opacity } = sprites.at(index);
      const old = seen[index];
      const inPlace = old?.shape === shape && old.version === shape.version && old.x === x && old.y === y;
      if (inPlace && old.ink === ink && old.opacity === opacity) continue;
      if (old) this.#cover(old);
      seen[index] = { shape, x, y, ink, opacity, version: shape.version };
      this.#cover(seen[index] as Seen);
    }
    while (seen.length > sprites.count) this.#cover(seen.pop() as Seen);
  }

  #cover({ shape, x: left, y: top }: Seen): void {
    if (this.whole) return;
    const right = left + shape.width;
    const bottom = top + shape.height;
    const last = this.patches.at(-1);
    // Where a sprite was and where it is now are nearly always one patch.
    if (last && left <= last.right && right >= last.left && top <= last.bottom && bottom >= last.top) {
      last.left = Math.min(last.left, left);
      last.top = Math.min(last.top, top);
      last.right = Math.max(last.right, right);
      last.bottom = Math.max(last.bottom, bottom);
    } else this.whole = this.patches.push({ left, top, right, bottom }) > MOST_PATCHES;
  }
}
