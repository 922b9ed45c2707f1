import { type Body, body, type Details, type Mix, Sprite } from '../../core/index.ts';

/** What an invader wipes as it is placed: its own cell, and as much again above. */
const FOOTPRINT = new Sprite(16, new Uint8Array(16 * 16).fill(1));

export class Shield extends body('shield') {
  override ink = 1 as const;
  #described = { version: -1, pixels: '' };

  override enter(): void {
    this.shape = sprite(this).copy();
    this.#described.version = -1;
  }

  /** What is left of it, row by row, as a string of 1s and 0s. */
  override details(): Details {
    const { version, pixels } = sprite(this);
    if (version !== this.#described.version) this.#described = { version, pixels: pixels.join('') };
    return { pixels: this.#described.pixels };
  }

  trample(invader: Body): void {
    sprite(this).erase(FOOTPRINT, invader.x - this.x, invader.y - 8 - this.y);
  }
}

/** The line under the cannon. Bursts nick it, for looks only. */
export class Ground extends body('ground') {
  override ink = 1 as const;

  override enter(): void {
    this.shape = sprite(this).copy();
  }
}

/** Puts out the pixels of shield and ground that lie under a shot or a burst. */
export function erode(by: Body, mix: Mix): void {
  for (const worn of [...mix.all(Shield), ...mix.all(Ground)]) {
    sprite(worn).erase(sprite(by), by.x - worn.x, by.y - worn.y);
  }
}

function sprite({ shape }: Body): Sprite {
  return shape as Sprite;
}
