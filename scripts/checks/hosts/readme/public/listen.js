// What a check can ask of a page. WebKit's driver has no log and injects no script, so the page loads this itself.

window.complaints = [];
for (const level of ['error', 'warn']) console[level] = (...parts) => complaints.push(parts.join(' '));
function complain({ type, message, reason, violatedDirective, target }) {
  // Firefox fires an error at Vite's preload of a module that has already run. A real failure rejects the import too.
  if (target.rel === 'modulepreload') return;
  complaints.push(`${type}: ${message ?? reason ?? violatedDirective ?? target.outerHTML}`);
}
for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) addEventListener(type, complain, true);

window.find = (selector) =>
  (document.querySelector('timecapsule-arcade')?.shadowRoot ?? document).querySelector(selector);

window.boxOf = (selector) => {
  const { left, top, width, height } = find(selector).getBoundingClientRect();
  return { left: Math.round(left), top: Math.round(top), width: Math.floor(width), height: Math.floor(height) };
};

/** Whether any sound has reached the loudspeaker. */
window.heard = false;
window.AudioContext = class extends AudioContext {
  #tap = new AnalyserNode(this, { fftSize: 16_384 });

  constructor(options) {
    super(options);
    this.#tap.connect(super.destination);
    const samples = new Float32Array(this.#tap.fftSize);
    setInterval(() => {
      this.#tap.getFloatTimeDomainData(samples);
      window.heard ||= samples.some((sample) => Math.abs(sample) > 0.01);
    }, 100);
  }

  get destination() {
    return this.#tap;
  }
};
