import type { Shape } from '../../../core/art.ts';
import type { Mark, Marks } from '../../../core/picture.ts';
import type { Stage } from '../../../render/renderer.ts';
import type { Shaders } from '../field-material.ts';
import { Instances } from '../instances.ts';
import type { Batch } from '../layer.tsx';
import { SPACE, STALE } from './space.ts';

const FLASH_FRAMES = 24;

interface Flash extends Pick<Mark, 'x' | 'y' | 'ink'> {
  readonly size: number;
  readonly born: number;
}

/** Soft pools of light: one behind each flyer, and a flash where one blew up. first: centre and radii. second: ink, strength. */
export class GlowBatch implements Batch {
  readonly instances = new Instances();
  #flashes: Flash[] = [];

  fill({ picture, game, time, elapsed, calm }: Stage): void {
    const margin = game.field.height / 36;
    this.instances.clear();
    this.#halo(picture.sprites, margin);
    this.#halo(picture.outlines, margin / 2);

    for (let index = 0; index < picture.bursts.count && elapsed <= STALE && !calm; index++) {
      const mark = picture.bursts.at(index);
      this.#flashes.push({
        x: middleX(mark),
        y: middleY(mark),
        ink: mark.ink,
        size: mark.shape.width + 2 * margin,
        born: time,
      });
    }
    if (time - (this.#flashes[0]?.born ?? time) >= FLASH_FRAMES) {
      this.#flashes = this.#flashes.filter(({ born }) => time - born < FLASH_FRAMES);
    }
    for (const { x, y, ink, size, born } of this.#flashes) {
      const age = (time - born) / FLASH_FRAMES;
      this.instances.push(x, y, size * (0.8 + age), size * (0.8 + age), ink, 0.7 * (1 - age) ** 2, 0, 0);
    }
  }

  dispose(): void {
    this.instances.dispose();
  }

  #halo(marks: Marks<Shape>, margin: number): void {
    for (let index = 0; index < marks.count; index++) {
      const mark = marks.at(index);
      const width = (mark.shape.right - mark.shape.left) * mark.scale;
      const height = (mark.shape.bottom - mark.shape.top) * mark.scale;
      // The smaller it is, the more it shines, so that a shot stands out from the stars. Scenery is as good as unlit.
      const strength =
        0.18 * Math.min(1, (14 * margin) / (width + height)) ** 2 + 0.5 * Math.max(0, 1 - width / margin);
      this.instances.push(
        middleX(mark),
        middleY(mark),
        0.7 * width + margin,
        0.7 * height + margin,
        mark.ink,
        strength,
        0,
        0,
      );
    }
  }
}

function middleX({ x, shape }: Mark): number {
  return x + (shape.left + shape.right) / 2;
}

function middleY({ y, shape }: Mark): number {
  return y + (shape.top + shape.bottom) / 2;
}

const POOL = `
in vec2 fromCentre;
flat in float strength;

void main() {
  float light = max(1. - length(fromCentre), 0.);
  paint(strength * light * light);
}`;

const POOL_VERTEX = `
out vec2 fromCentre;
flat out float strength;
`;

export const GLOWS: Shaders = {
  vertex: `${POOL_VERTEX}
void main() {
  fromCentre = position.xy * 2. - 1.;
  strength = second.y;
  place(first.xy + fromCentre * first.zw, second.x);
}`,
  fragment: POOL,
};

const STAR_COUNT = 420;

/** The stars never change; the shader drifts them. first: four random numbers. second: ink. */
export class StarBatch implements Batch {
  readonly instances = new Instances();
  readonly uniforms = { drift: { value: 0 } };

  constructor() {
    // Each star a fixed stride on from the last, so the sky is even, and the same on every visit.
    const spread = (star: number, stride: number): number => (star * star * stride) % 1;
    for (let star = 1; star <= STAR_COUNT; star++) {
      const ink = [0, 3, 3, 0, 3, 4][star % 6] as number;
      this.instances.push(
        spread(star, 0.754877),
        spread(star, 0.56984),
        spread(star, 0.618034),
        spread(star, 0.414213),
        ink,
        0,
        0,
        0,
      );
    }
  }

  fill({ elapsed, calm }: Stage): void {
    if (!calm) this.uniforms.drift.value = (this.uniforms.drift.value + elapsed / 2400) % 1;
  }

  dispose(): void {
    this.instances.dispose();
  }
}

export const STARS: Shaders = {
  vertex: `${SPACE}${POOL_VERTEX}
uniform float drift;

void main() {
  float near = fract(first.z + drift);
  float size = 1. / (2.6 - 1.6 * near);
  fromCentre = position.xy * 2. - 1.;
  strength = (.28 + .45 * first.w * first.w) * smoothstep(0., .2, near) * (1. - smoothstep(.85, 1., near));
  vec2 point = field * (vec2(.5, .35) + (first.xy - vec2(.5, .35)) * 2.4 * size);
  place(point + fromCentre * max(field.y * .0065 * size * (.5 + first.w), 1.8 / zoom), second.x);
}`,
  fragment: POOL,
};
