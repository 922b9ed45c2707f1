import { CanvasTexture } from 'three';
import type { Decal } from '../../render/images.ts';

/** So that smaller copies of one image, for seeing it from afar, take nothing from the next. */
const GAP = 16;
const WIDEST = 2048;

/** Where an image is in the atlas, in pixels. */
interface Slot {
  readonly x: number;
  readonly y: number;
}

/** One texture that holds every image that has been on screen, shelf by shelf. */
export class ImageAtlas {
  readonly texture = new CanvasTexture(document.createElement('canvas'));
  #slots = new Map<Decal, Slot>();

  constructor() {
    this.texture.flipY = false;
    this.texture.premultiplyAlpha = true;
    this.texture.anisotropy = 4;
  }

  /** Makes sure that it holds these. Of those that it held, it keeps as many as `most`, so that a shot can come and go. */
  stock(decals: readonly Decal[], most = 32): void {
    if (decals.every((decal) => this.#slots.has(decal))) return;
    const all = new Set([...decals, ...[...this.#slots.keys()].slice(0, most)]);
    this.#slots = new Map();
    let [x, y, width, height] = [GAP, GAP, 0, 0];
    for (const decal of all) {
      if (x + decal.canvas.width > WIDEST) [x, y] = [GAP, height];
      this.#slots.set(decal, { x, y });
      x += decal.canvas.width + GAP;
      width = Math.max(width, x);
      height = Math.max(height, y + decal.canvas.height + GAP);
    }
    const context = Object.assign(this.texture.image, { width, height }).getContext('2d');
    for (const [{ canvas }, slot] of this.#slots) context?.drawImage(canvas, slot.x, slot.y);
    // Three cannot resize a texture. Disposing frees the old one.
    this.texture.dispose();
    this.texture.needsUpdate = true;
  }

  dispose(): void {
    this.texture.dispose();
  }

  slotOf(decal: Decal): Slot {
    return this.#slots.get(decal) as Slot;
  }
}
