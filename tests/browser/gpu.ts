/** Runs in the page before anything else. It makes `window.gpu`, which watches what WebGL is asked to do. */
export function installGpu() {
  const prototype = WebGL2RenderingContext.prototype;
  const before = (name: string, note: (...args) => unknown) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      note.apply(this, args);
      return original.apply(this, args);
    };
  };
  let target = null;
  let offScreen = false;
  let solid = false;
  let drawing = null;
  /** The shaders and programs that only 3d has. Its stars, which are in every picture, have this function. */
  const solids = new WeakSet();
  const counts = new WeakMap();
  const aliveIn = (context) => counts.get(context) ?? counts.set(context, {}).get(context);

  window.gpu = {
    /** By kind, how many have been created and not deleted, in the context of the last picture. */
    get alive() {
      return aliveIn(drawing);
    },
    /** The draw calls of the last picture. */
    calls: 0,
    /** Whether the viewport has ever left its corner. */
    shifted: false,
    /** Whether a perspective camera's eye has ever left the middle, sideways. */
    shaken: false,
    /** A look arrives some time after it is asked for. This tells from the last picture which one is up. */
    get look() {
      if (offScreen) return 'crt';
      return solid ? '3d' : 'classic';
    },
  };
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program', 'Shader', 'VertexArray']) {
    before(`create${kind}`, function () {
      aliveIn(this)[kind] = (aliveIn(this)[kind] ?? 0) + 1;
    });
    before(`delete${kind}`, function (resource) {
      if (resource && --aliveIn(this)[kind] === 0) delete aliveIn(this)[kind];
    });
  }
  before('shaderSource', (shader, source) => source.includes('vec3 tumble(') && solids.add(shader));
  before('attachShader', (program, shader) => solids.has(shader) && solids.add(program));
  before('uniformMatrix4fv', (_, __, matrix) => {
    gpu.shaken ||= matrix[11] === -1 && matrix[8] !== 0;
  });
  let program = null;
  before('useProgram', (used) => {
    program = used;
  });
  before('bindFramebuffer', (_, framebuffer) => {
    target = framebuffer;
  });
  before('clear', function () {
    drawing = this;
    solid = false;
    gpu.calls = 0;
    offScreen = target !== null;
  });
  before('viewport', (x, y) => {
    gpu.shifted ||= x !== 0 || y !== 0;
  });
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    before(name, () => {
      gpu.calls++;
      solid ||= solids.has(program);
    });
  }
}
