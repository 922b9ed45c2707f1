import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  PlaneGeometry,
  Sphere,
  Vector3,
} from 'three';

/** In heights of the field. Nothing strays further from its centre than the far end of the ground. */
const REACH = 5;

/** Any number of copies of a shape. Each has eight numbers, which its shader reads as `first` and `second`. */
export class Instances extends InstancedBufferGeometry {
  #buffer!: InstancedInterleavedBuffer;

  /** The shape is the square from 0 to 1, unless another is given. */
  constructor(shape: BufferGeometry = new PlaneGeometry().translate(0.5, 0.5, 0)) {
    super();
    this.setIndex(shape.index);
    this.setAttribute('position', shape.getAttribute('position'));
    this.boundingSphere = new Sphere(new Vector3(), REACH);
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
