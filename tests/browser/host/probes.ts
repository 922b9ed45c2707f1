/** Running totals of the page's work. This module must load before React does. */
export const counts = { commits: 0, drawCalls: 0 };

// Every React renderer reports its commits to the developer tools, in production too.
window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
  supportsFiber: true,
  inject: () => 1,
  onCommitFiberRoot: () => counts.commits++,
};

const gl = WebGL2RenderingContext.prototype;
for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
  const draw = gl[name];
  gl[name] = function (...args) {
    counts.drawCalls++;
    draw.apply(this, args);
  };
}
