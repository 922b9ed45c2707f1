import { listen } from '../input/listen.ts';
import type { Palette, Rgb } from './renderer.ts';

/**
 * Reads the theme's colours now, and again when they change. Each child of `swatches` is coloured in one ink and has a
 * CSS transition, whose end is the only notice that a page gives of a changed custom property.
 */
export function watchPalette(swatches: Element, onPalette: (palette: Palette) => void): () => void {
  const inks = [...swatches.querySelectorAll('i')];
  const read = (): void => onPalette({ inks: inks.map((swatch) => parseColour(getComputedStyle(swatch).color)) });
  // Reduced-motion resets, and theme switches as they switch, turn every transition off.
  for (const swatch of inks) swatch.style.setProperty('transition', 'color 1ms', 'important');
  read();
  return listen(swatches, { transitionend: read });
}

/**
 * The stylesheet mixes each ink in sRGB, so any CSS colour, oklch() too, comes out as `color(srgb 1 0.5 0)`. Forced colours
 * come as `rgb(255, 128, 0)`. Reading pixels back from a canvas would give noise in a browser that resists fingerprinting.
 */
function parseColour(colour: string): Rgb {
  const most = colour.startsWith('rgb') ? 255 : 1;
  const parts = colour.match(/-?\d[\d.e-]*/g)?.map((part) => Math.min(Math.max(Number(part) / most, 0), 1));
  const [red = 0, green = 0, blue = 0] = parts ?? [];
  return [red, green, blue];
}
