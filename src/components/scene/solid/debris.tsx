import { type ReactNode, useState } from 'react';
import { BoxGeometry } from 'three';
import type { Outline } from '../../../core/outline.ts';
import type { Mark } from '../../../core/picture.ts';
import type { Sprite } from '../../../core/sprite.ts';
import { Edges } from '../edges.ts';
import type { Shaders } from '../field-material.ts';
import type { Instances } from '../instances.ts';
import { Layer } from '../layer.tsx';
import type { Viewer } from '../viewer.ts';
import { CHANCE, type LitProps, PLAIN } from './lighting.ts';

const LIFE = 56;
const MOST_CHIPS = 600;

interface Chip extends Pick<Mark, 'x' | 'y' | 'ink'> {
  /** How far it flies in all. `dz` is towards the viewer, in heights of the field. */
  readonly dx: number;
  readonly dy: number;
  readonly dz: number;
  readonly size: number;
  readonly fall: number;
  readonly born: number;
  readonly seed: number;
}

/** What has blown up, and what has been shot out of a sprite. They use `Math.random`, and never the game's generator. */
class Chips {
  readonly #seen = new WeakMap<Sprite, { version: number; pixels: Uint8Array }>();
  readonly #edges = new Edges();
  #chips: Chip[] = [];
  #now = 0;

  readonly fill = (instances: Instances, { picture: { sprites, bursts }, game, time, lively }: Viewer): void => {
    this.#now = time;
    for (let index = 0; index < sprites.count; index++) this.#crumble(sprites.at(index), lively);
    for (let index = 0; index < bursts.count && lively; index++) {
      const mark = bursts.at(index);
      if (mark.shape.type === 'sprite') this.#scatter(mark, mark.shape, mark.shape.pixels, 3);
      else this.#shatter(mark as Mark<Outline>);
    }
    if (time - (this.#chips[0]?.born ?? time) >= LIFE)
      this.#chips = this.#chips.filter(({ born }) => time - born < LIFE);

    for (const { x, y, dx, dy, dz, size, fall, born, ink, seed } of this.#chips) {
      const age = (time - born) / LIFE;
      const flown = 1 - (1 - age) ** 2;
      const z = dz * flown * game.field.height;
      instances.push(
        x + dx * flown,
        y + dy * flown + fall * age * age,
        z,
        size * (1 - age ** 3),
        ink,
        seed,
        9 * age,
        0,
      );
    }
  };

  #crumble(mark: Mark<Sprite>, lively: boolean): void {
    const { shape } = mark;
    const before = this.#seen.get(shape);
    if (before?.version === shape.version) return;
    this.#seen.set(shape, { version: shape.version, pixels: shape.pixels.slice() });
    if (!before || !lively) return;
    const lost = before.pixels.map((lit, index) => (shape.pixels[index] ? 0 : lit));
    this.#scatter(mark, shape, lost, 0.3);
  }

  /** Each of these pixels of a sprite flies out from its middle, and falls. */
  #scatter({ x, y, ink }: Mark, { width, height }: Sprite, pixels: Uint8Array, force: number): void {
    // A big sprite throws a sample of its pixels.
    const share = 120 / pixels.reduce((sum, lit) => sum + lit, 0);
    pixels.forEach((lit, index) => {
      if (!lit || Math.random() > share) return;
      const across = (index % width) + 0.5;
      const down = Math.floor(index / width) + 0.5;
      const dx = force * (across - width / 2) * Math.random() + jitter(6 + 5 * force);
      const dy = force * (down - height / 2) * Math.random() + jitter(6 + 5 * force) - 6;
      const dz = 0.22 * force * Math.random() ** 2;
      this.#add({ x: x + across, y: y + down, dx, dy, dz, size: 1 + 0.9 * Math.random(), fall: 18, ink });
    });
  }

  /** Chips fly out from along an outline's edges. There is no down in a vector game. */
  #shatter(mark: Mark<Outline>): void {
    const edges = this.#edges;
    const reach = 30 + mark.shape.width / 2;
    for (const path of mark.shape.paths) {
      for (edges.begin(mark, path); edges.next(); ) {
        for (const inward of [0.9, 0.5]) {
          const [outX, outY] = [(edges.x1 - mark.x) * inward, (edges.y1 - mark.y) * inward];
          this.#add({
            x: mark.x + outX,
            y: mark.y + outY,
            dx: 1.5 * outX + jitter(reach),
            dy: 1.5 * outY + jitter(reach),
            dz: 0.7 * Math.random() ** 2,
            size: (2.5 + mark.shape.width / 16) * (0.5 + Math.random()),
            fall: 0,
            ink: mark.ink,
          });
        }
      }
    }
  }

  #add(chip: Omit<Chip, 'born' | 'seed'>): void {
    if (this.#chips.length < MOST_CHIPS) this.#chips.push({ ...chip, born: this.#now, seed: 100 * Math.random() });
  }
}

function jitter(reach: number): number {
  return (2 * Math.random() - 1) * reach;
}

/** first: where it is, and its size. second: its ink, its seed, its spin. */
const SHADERS: Shaders = {
  solid: true,
  overhangs: true,
  vertex: `${CHANCE}
void main() {
  place(first.xyz + tumble(corner, second.y, second.z) * first.w, second.x);
}`,
  fragment: PLAIN,
};

/** Tumbling cubes that fly out towards the viewer. */
export function Debris({ lamps }: LitProps): ReactNode {
  const [chips] = useState(() => new Chips());
  return <Layer shaders={SHADERS} uniforms={lamps.uniforms} shape={() => new BoxGeometry()} fill={chips.fill} />;
}
