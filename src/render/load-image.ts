/** @throws Error whose message is the end of a sentence about the image. */
export async function loadImage(url: string): Promise<HTMLImageElement> {
  // WebGL refuses an image from another origin unless it was fetched with CORS.
  const image = await tryToLoad(url, 'anonymous');
  if (image) return image;
  // A browser does not say why it failed. If the same comes without CORS, that was why.
  const isForeign = /^(https?:)?\/\//i.test(url) && !url.startsWith(`${location.origin}/`);
  if (isForeign && (await tryToLoad(url, null))) {
    throw new Error(
      `is on another origin, which must allow it by CORS, with an Access-Control-Allow-Origin header: ${url}`,
    );
  }
  throw new Error(`did not load. It must be a PNG, SVG or WebP at ${url.slice(0, 200)}`);
}

async function tryToLoad(url: string, crossOrigin: string | null): Promise<HTMLImageElement | undefined> {
  const image = Object.assign(new Image(), { crossOrigin, src: url });
  const loaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  // Off the main thread, where drawing would do it on it. A browser may decline for a huge one, and draw it all the same.
  if (loaded) await image.decode().catch(() => {});
  return loaded ? image : undefined;
}

/** A copy at another size. A large step down is taken in halves, since some browsers would skip most of its pixels. */
export function resized(
  source: HTMLImageElement | HTMLCanvasElement,
  width: number,
  height: number,
): HTMLCanvasElement {
  const size = { width: Math.max(Math.round(width), 1), height: Math.max(Math.round(height), 1) };
  const halving = source.width > 2 * size.width && Math.max(size.width, size.height) <= 1024;
  const canvas = Object.assign(document.createElement('canvas'), size);
  // In memory, where a restart of the GPU cannot wipe it.
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(halving ? resized(source, 2 * size.width, 2 * size.height) : source, 0, 0, size.width, size.height);
  return canvas;
}
