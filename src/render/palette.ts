import { listen } from '../input/listen.ts';
import type { Palette, Rgb } from './renderer.ts';

/**
 * Reads the theme's colours now, and again when they change. Each child of `swatches` is coloured in one ink and has a
 * CSS transition, whose end is the only notice that a page gives of a changed custom property.
 */
export function watchPalette(swatches: Element, onPalette: (palette: Palette) => void): () => void {
  const read = (): void => {
    // A canvas turns any CSS colour, oklch() too, into red, green and blue.
    const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    if (!context) return;
    const inks = [...swatches.children].map((swatch): Rgb => {
      context.clearRect(0, 0, 1, 1);
      context.fillStyle = getComputedStyle(swatch).color;
      context.fillRect(0, 0, 1, 1);
      const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
      return [red / 255, green / 255, blue / 255];
    });
    onPalette({ inks });
  };
  // Reduced-motion resets, and theme switches as they switch, turn every transition off.
  for (const swatch of swatches.querySelectorAll('i')) swatch.style.setProperty('transition', 'color 1ms', 'important');
  read();
  return listen(swatches, { transitionend: read });
}
