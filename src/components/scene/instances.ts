import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';

/** The unit square, as two triangles of x, y, z. */
export const QUAD = [0, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0];

/** Any number of copies of some triangles. Each has eight numbers, which its shader reads as `first` and `second`. */
export class Instances extends InstancedBufferGeometry {
  #buffer!: InstancedInterleavedBuffer;

  constructor(triangles: readonly number[] = QUAD) {
    super();
    this.setAttribute('position', new BufferAttribute(new Float32Array(triangles), 3));
    this.#use(new Float32Array(8 * 128));
    this.clear();
  }

  clear(): void {
    this.instanceCount = 0;
    this.#buffer.needsUpdate = true;
  }

  push(a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number): void {
    const at = 8 * this.instanceCount++;
    if (at === this.#buffer.array.length) this.#grow();
    const { array } = this.#buffer;
    array[at] = a;
    array[at + 1] = b;
    array[at + 2] = c;
    array[at + 3] = d;
    array[at + 4] = e;
    array[at + 5] = f;
    array[at + 6] = g;
    array[at + 7] = h;
  }

  #grow(): void {
    const array = new Float32Array(2 * this.#buffer.array.length);
    array.set(this.#buffer.array);
    // Three cannot resize a buffer. Disposing frees the old one, and the next draw uploads the new.
    this.dispose();
    this.#use(array);
  }

  #use(array: Float32Array): void {
    this.#buffer = new InstancedInterleavedBuffer(array, 8);
    this.#buffer.setUsage(DynamicDrawUsage);
    this.setAttribute('first', new InterleavedBufferAttribute(this.#buffer, 4, 0));
    this.setAttribute('second', new InterleavedBufferAttribute(this.#buffer, 4, 4));
  }
}
