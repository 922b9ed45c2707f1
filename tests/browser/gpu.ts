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

  window.gpu = {
    /** By kind, how many have been created and not deleted. */
    alive: {},
    /** The draw calls of the last picture. */
    calls: 0,
    shaken: false,
    /** A look arrives some time after it is asked for. This tells from the last picture which one is up. */
    get look() {
      if (offScreen) return 'crt';
      return this.calls > 3 ? '3d' : 'classic';
    },
  };
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program', 'Shader', 'VertexArray']) {
    gpu.alive[kind] = 0;
    before(`create${kind}`, () => gpu.alive[kind]++);
    before(`delete${kind}`, (resource) => resource && gpu.alive[kind]--);
  }
  before('bindFramebuffer', (_, framebuffer) => {
    target = framebuffer;
  });
  before('clear', () => {
    gpu.calls = 0;
    offScreen = target !== null;
  });
  before('viewport', (x, y) => {
    gpu.shaken ||= x !== 0 || y !== 0;
  });
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    before(name, () => gpu.calls++);
  }
}
