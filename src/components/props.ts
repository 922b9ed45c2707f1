import type { CSSProperties, ReactNode, Ref } from 'react';
import type { ArcadeOptions } from './options.ts';
import type { ArcadeHandle } from './shell/arcade-handle.ts';

/** Parts of the overlay to replace. `null` shows nothing in a part's place. */
export interface ArcadeScreens {
  /** The scores, lives and wave. */
  readonly hud?: ReactNode;
  /** The title, the prompt and the buttons of attract mode. */
  readonly attract?: ReactNode;
  readonly pause?: ReactNode;
  readonly gameOver?: ReactNode;
}

export interface ArcadeProps extends ArcadeOptions {
  /** Screens of your own, usually fed by `useArcade`. */
  readonly screens?: ArcadeScreens | undefined;
  readonly className?: string | undefined;
  readonly style?: CSSProperties | undefined;
  readonly ref?: Ref<ArcadeHandle> | undefined;
}
