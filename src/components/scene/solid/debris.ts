import type { Outline } from '../../../core/outline.ts';
import type { Mark } from '../../../core/picture.ts';
import type { Sprite } from '../../../core/sprite.ts';
import type { Stage } from '../../../render/renderer.ts';
import { Edges } from '../edges.ts';
import type { Shaders } from '../field-material.ts';
import { Instances, QUAD } from '../instances.ts';
import type { Batch } from '../layer.tsx';
import { SPACE, STALE } from './space.ts';

const LIFE = 54;
const MOST_CHIPS = 600;

/** Six quads, each with the number of its face for z. */
const CUBE = [0, 1, 2, 3, 4, 5].flatMap((face) => QUAD.map((value, index) => (index % 3 === 2 ? face : value)));

interface Chip extends Pick<Mark, 'x' | 'y' | 'ink'> {
  /** How far it flies in all. */
  readonly dx: number;
  readonly dy: number;
  readonly size: number;
  readonly fall: number;
  readonly born: number;
  readonly seed: number;
}

/**
 * Tumbling cubes, from what blew up and from what has been shot out of a sprite. They use `Math.random`, and never the
 * game's generator. first: where it is, its size, its spin. second: ink, seed, age.
 */
export class DebrisBatch implements Batch {
  readonly instances = new Instances(CUBE);
  readonly #seen = new WeakMap<Sprite, { version: number; pixels: Uint8Array }>();
  readonly #edges = new Edges();
  #chips: Chip[] = [];
  #now = 0;

  fill({ picture: { sprites, bursts }, time, elapsed, calm }: Stage): void {
    const lively = elapsed <= STALE && !calm;
    this.#now = time;
    for (let index = 0; index < sprites.count; index++) this.#crumble(sprites.at(index), lively);
    for (let index = 0; index < bursts.count && lively; index++) {
      const mark = bursts.at(index);
      if (mark.shape.type === 'sprite') this.#scatter(mark, mark.shape, mark.shape.pixels, 2.4);
      else this.#shatter(mark as Mark<Outline>);
    }
    if (time - (this.#chips[0]?.born ?? time) >= LIFE)
      this.#chips = this.#chips.filter(({ born }) => time - born < LIFE);

    this.instances.clear();
    for (const { x, y, dx, dy, size, fall, born, ink, seed } of this.#chips) {
      const age = (time - born) / LIFE;
      const flown = 1 - (1 - age) ** 3;
      this.instances.push(
        x + dx * flown,
        y + dy * flown + fall * age * age,
        size * (1 - age * age),
        9 * age,
        ink,
        seed,
        flown,
        0,
      );
    }
  }

  dispose(): void {
    this.instances.dispose();
  }

  #crumble(mark: Mark<Sprite>, lively: boolean): void {
    const { shape } = mark;
    const before = this.#seen.get(shape);
    if (before?.version === shape.version) return;
    this.#seen.set(shape, { version: shape.version, pixels: shape.pixels.slice() });
    if (!before || !lively) return;
    const lost = before.pixels.map((lit, index) => (shape.pixels[index] ? 0 : lit));
    this.#scatter(mark, shape, lost, 0);
  }

  /** Each of these pixels of a sprite flies out from its middle, and falls. */
  #scatter({ x, y, ink }: Mark, { width, height }: Sprite, pixels: Uint8Array, force: number): void {
    // A big sprite throws a sample of its pixels.
    const share = 160 / pixels.reduce((sum, lit) => sum + lit, 0);
    pixels.forEach((lit, index) => {
      if (!lit || Math.random() > share) return;
      const across = (index % width) + 0.5;
      const down = Math.floor(index / width) + 0.5;
      const dx = force * (across - width / 2) * Math.random() + jitter(8 + 4 * force);
      const dy = force * (down - height / 2) * Math.random() + jitter(8 + 4 * force) - 4;
      this.#add({ x: x + across, y: y + down, dx, dy, size: 1.1 + 0.6 * Math.random(), fall: 26, ink });
    });
  }

  /** Chips fly out from along an outline's edges. There is no down in a vector game. */
  #shatter(mark: Mark<Outline>): void {
    const edges = this.#edges;
    const reach = 24 + mark.shape.width / 2;
    for (const path of mark.shape.paths) {
      for (edges.begin(mark, path); edges.next(); ) {
        for (const inward of [0.9, 0.5]) {
          const [outX, outY] = [(edges.x1 - mark.x) * inward, (edges.y1 - mark.y) * inward];
          const size = (2.5 + mark.shape.width / 14) * (0.5 + Math.random());
          this.#add({
            x: mark.x + outX,
            y: mark.y + outY,
            dx: 1.5 * outX + jitter(reach),
            dy: 1.5 * outY + jitter(reach),
            size,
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

export const DEBRIS: Shaders = {
  vertex: `${SPACE}
flat out vec3 tint;

vec3 tumble(vec3 point) {
  vec3 axis = normalize(vec3(hash(second.y), hash(second.y + 1.), hash(second.y + 2.)) - .5);
  return mix(dot(axis, point) * axis, point, cos(first.w)) + cross(axis, point) * sin(first.w);
}

void main() {
  float side = position.z < 3. ? .5 : -.5;
  vec3 corner = vec3(position.xy - .5, side);
  vec3 normal = vec3(0, 0, 2. * side);
  for (int turn = 0; turn < int(position.z) % 3; turn++) {
    corner = corner.yzx;
    normal = normal.yzx;
  }
  normal = tumble(normal);
  // Debris sinks away behind the field and dims, so that it is never taken for a shot.
  vec3 centre = vec3(first.xy, -.1 * field.y * second.z * hash(second.y + 3.));
  tint = shade(inks[int(second.x)], normal) * (1.15 - .4 * second.z);
  // A face that is turned away shrinks to nothing.
  place(project(centre) + tumble(corner).xy * first.z * step(0., normal.z), second.x);
}`,
  fragment: `
flat in vec3 tint;

void main() {
  colour = vec4(min(tint, 1.), 1);
}`,
};
