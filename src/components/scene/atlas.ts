import { DataTexture, LinearFilter, RedFormat } from 'three';
import type { Marks } from '../../core/picture.ts';
import type { Sprite } from '../../core/sprite.ts';

interface Slot {
  readonly x: number;
  readonly y: number;
  version: number;
}

/** One texture that holds every sprite on screen, shelf by shelf, each with a dark border. */
export class Atlas {
  readonly texture = new DataTexture(null, 1, 1, RedFormat);
  size = 0;
  #pixels = new Uint8Array();
  #slots = new Map<Sprite, Slot>();
  #x = 0;
  #y = 0;
  #shelfHeight = 0;

  constructor() {
    this.texture.magFilter = this.texture.minFilter = LinearFilter;
    this.#reset(128);
  }

  /** Makes sure that it holds these sprites as they are now. It uploads only if one is new or has changed. */
  stock(marks: Marks<Sprite>): void {
    if (this.#tryToStock(marks)) return;
    // It may only be full of the eroded shields of waves gone by.
    this.#reset(this.size);
    while (!this.#tryToStock(marks)) this.#reset(2 * this.size);
  }

  slotOf(sprite: Sprite): Slot {
    return this.#slots.get(sprite) as Slot;
  }

  dispose(): void {
    this.texture.dispose();
  }

  #tryToStock(marks: Marks<Sprite>): boolean {
    for (let index = 0; index < marks.count; index++) {
      const sprite = marks.at(index).shape;
      const slot = this.#slots.get(sprite) ?? this.#shelve(sprite);
      if (!slot) return false;
      if (slot.version !== sprite.version) this.#paint(sprite, slot);
    }
    return true;
  }

  #shelve(sprite: Sprite): Slot | undefined {
    if (this.#x + sprite.width >= this.size) {
      this.#x = 1;
      this.#y += this.#shelfHeight + 1;
      this.#shelfHeight = 0;
    }
    if (this.#x + sprite.width >= this.size || this.#y + sprite.height >= this.size) return undefined;
    const slot = { x: this.#x, y: this.#y, version: -1 };
    this.#slots.set(sprite, slot);
    this.#x += sprite.width + 1;
    this.#shelfHeight = Math.max(this.#shelfHeight, sprite.height);
    return slot;
  }

  #paint(sprite: Sprite, slot: Slot): void {
    for (let y = 0; y < sprite.height; y++) {
      for (let x = 0; x < sprite.width; x++) {
        this.#pixels[(slot.y + y) * this.size + slot.x + x] = sprite.lit(x, y) ? 255 : 0;
      }
    }
    slot.version = sprite.version;
    this.texture.needsUpdate = true;
  }

  #reset(size: number): void {
    this.size = size;
    this.#pixels = new Uint8Array(size * size);
    this.#slots = new Map();
    this.#x = this.#y = 1;
    this.#shelfHeight = 0;
    this.texture.dispose();
    this.texture.image = { data: this.#pixels, width: size, height: size };
    this.texture.needsUpdate = true;
  }
}
