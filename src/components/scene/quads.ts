import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';

/** Any number of quads in one draw call. Each has eight numbers, which its shader reads as `first` and `second`. */
export class Quads extends InstancedBufferGeometry {
  #buffer!: InstancedInterleavedBuffer;

  constructor() {
    super();
    this.setAttribute('position', new BufferAttribute(new Float32Array([0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0]), 3));
    this.setIndex([0, 1, 2, 0, 2, 3]);
    this.#use(new Float32Array(8 * 128));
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
