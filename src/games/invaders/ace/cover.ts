import type { FlyerView } from '../../../core/index.ts';

/** What is left of the shields, column by column across the field. */
export class Cover {
  /** How many pixels of shield each column holds, and the y of the lowest. */
  readonly thickness = new Uint8Array(256);
  readonly lowest = new Uint8Array(256);
  readonly #pixels = new Map<number, unknown>();

  survey(shields: readonly FlyerView[]): void {
    for (const { x, y, width, pixels } of shields) {
      if (this.#pixels.get(x) === pixels) continue;
      this.#pixels.set(x, pixels);
      this.thickness.fill(0, x, x + width);
      this.lowest.fill(0, x, x + width);
      const marks = String(pixels);
      for (let index = marks.indexOf('1'); index >= 0; index = marks.indexOf('1', index + 1)) {
        const column = x + (index % width);
        this.thickness[column] = (this.thickness[column] as number) + 1;
        this.lowest[column] = y + Math.floor(index / width);
      }
    }
  }

  /** Whether an alien shot, 3 wide, that is now at y will run into a shield. */
  stops(x: number, y: number): boolean {
    return Math.max(this.lowest[x] ?? 0, this.lowest[x + 1] ?? 0, this.lowest[x + 2] ?? 0) >= y + 6;
  }
}
