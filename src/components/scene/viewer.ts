import { createContext, useContext } from 'react';
import { Color, type ColorRepresentation, SRGBColorSpace, Vector2, Vector4 } from 'three';
import { type Game, MOST_BANDS } from '../../core/game.ts';
import { Picture } from '../../core/picture.ts';
import type { Images } from '../../render/images.ts';
import type { Session } from '../../session/session.ts';

export type Watchable = Pick<Session, 'game' | 'picture'>;

const DEFAULT_INKS = ['#f4f6ff', '#3dfc7a', '#ff4d5e', '#4fd2ff', '#ffc740'];
/** After a longer gap than this, in frames, whatever blew up in it has long since settled. */
const STALE = 20;

/** What one `<Flyers>` sees of its session. Its layers read this on each frame, with no React render. */
export class Viewer {
  game!: Game;
  readonly picture = new Picture();
  images: Images | undefined;
  /** Whether the visitor has asked for reduced motion. */
  calm = false;
  /** In frames of the game, so that effects stop when it does. */
  time = 0;
  /** What every layer's shaders share. */
  readonly uniforms = {
    field: { value: new Vector2() },
    viewport: { value: new Vector4() },
    /** Like `time`, but it stands still under reduced motion. */
    motion: { value: 0 },
    inks: { value: new Float32Array(3 * DEFAULT_INKS.length) },
    bands: { value: new Float32Array(3 * MOST_BANDS) },
    bandCount: { value: -1 },
  };

  /** Whether what has just blown up is to flash and throw debris. */
  get lively(): boolean {
    return this.picture.elapsed <= STALE && !this.calm;
  }

  watch(session: Watchable): void {
    if (session.game !== this.game) this.#changeGame(session.game);
    this.picture.hasImage = this.images?.has;
    const { elapsed } = session.picture(this.picture);
    this.time += elapsed;
    if (this.lively) this.uniforms.motion.value += elapsed;
  }

  /** The shaders work in sRGB, as the 2D canvas does. */
  setInks(inks: readonly (ColorRepresentation | undefined)[] = []): void {
    DEFAULT_INKS.forEach((usual, index) => {
      const { r, g, b } = new Color(inks[index] ?? usual).getRGB({ r: 0, g: 0, b: 0 }, SRGBColorSpace);
      this.uniforms.inks.value.set([r, g, b], 3 * index);
    });
  }

  #changeGame(game: Game): void {
    const { field, bands, bandCount } = this.uniforms;
    this.game = game;
    field.value.set(game.field.width, game.field.height);
    bands.value.set(game.bands?.flatMap(({ top, bottom, ink }) => [top, bottom, ink]) ?? []);
    bandCount.value = game.bands?.length ?? -1;
  }
}

export const ViewerContext = createContext<Viewer | undefined>(undefined);

export function useViewer(): Viewer {
  return useContext(ViewerContext) as Viewer;
}
