/** Reports an element's size in device pixels, and again when it, the zoom or the monitor changes. */
export function watchDeviceSize(element: Element, onSize: (width: number, height: number) => void): () => void {
  let density: MediaQueryList | undefined;
  const observer = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    onSize(Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
  });
  const observe = (): void => {
    density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', observe, { once: true });
    // Observing anew reports the size, even if it is the same in CSS pixels.
    observer.unobserve(element);
    observer.observe(element);
  };
  observe();
  return () => {
    observer.disconnect();
    density?.removeEventListener('change', observe);
  };
}
