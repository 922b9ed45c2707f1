import { useEffect, useRef, useState } from 'react';
import type { Game } from '../core/game.ts';
import type { ImageSources, Images } from '../render/images.ts';

/** The host's images, as far as they have loaded. `onWrong` hears of a name that no art has, and `onError` of a failed file. */
export function useImages(
  games: readonly Game[],
  sources: ImageSources | undefined,
  onError: (error: Error) => void,
  onWrong: (error: Error) => void,
): Images | undefined {
  const [images, setImages] = useState<Images>();
  const report = useRef(onError);
  useEffect(() => {
    report.current = onError;
  });
  useEffect(() => {
    if (!sources || games.length === 0) return;
    const listeners = { onImages: setImages, onError: (error: Error) => report.current(error) };
    let stop: (() => void) | undefined;
    let stopped = false;
    import('../render/images.ts')
      .then(({ checkImages, loadImages }) => {
        if (!stopped) stop = loadImages(checkImages(sources, games), games, listeners);
      }, listeners.onError)
      .catch(onWrong);
    return () => {
      stopped = true;
      stop?.();
      setImages(undefined);
    };
  }, [games.map(({ id }) => id).join(), JSON.stringify(sources)]);
  return images;
}
