import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import type { Cabinet } from '../cabinet/cabinet.ts';
import { callSafely } from '../cabinet/call-safely.ts';
import type { ImageSources, Images } from '../render/images.ts';

/** The host's images, as far as they have loaded. A name that no art has stops the game, as any wrong prop does. */
export function useImages(cabinet: Cabinet, sources: ImageSources | undefined): Images | undefined {
  const { actor } = cabinet;
  const ids = useSelector(actor, ({ context }) => context.games);
  const [images, setImages] = useState<Images>();
  useEffect(() => {
    if (!sources || ids.length === 0) return;
    const games = ids.map((id) => cabinet.game(id));
    const onError = (error: Error): void => callSafely(cabinet.host().onError, error);
    let stop: (() => void) | undefined;
    let stopped = false;
    import('../render/images.ts')
      .then(({ checkImages, loadImages }) => {
        if (!stopped) stop = loadImages(checkImages(sources, games), games, { onImages: setImages, onError });
      }, onError)
      .catch((error: unknown) => actor.send({ type: 'crashed', error }));
    return () => {
      stopped = true;
      stop?.();
      setImages(undefined);
    };
  }, [cabinet, ids.join(), JSON.stringify(sources)]);
  return images;
}
