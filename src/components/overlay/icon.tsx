import { type CSSProperties, memo, type ReactNode } from 'react';
import type { Shape } from '../../core/art.ts';
import type { Ink } from '../../core/body.ts';
import type { Game } from '../../core/game.ts';
import { trace } from '../../core/trace.ts';
import type { Decal } from '../../render/images.ts';
import { useOverlay } from './cabinet-context.ts';

interface IconProps {
  readonly game: Game;
  readonly art: string | undefined;
  readonly ink?: Ink | undefined;
}

/** A piece of a game's art, or the host's image for it, at the size that it has on the field. */
export function Icon({ game, art = '', ink }: IconProps): ReactNode {
  const { images } = useOverlay();
  const shape = game.art.get(art)?.[0];
  if (!shape) return null;
  return images?.has(shape) ? (
    <Copy decal={images.decalOf(shape)} game={game} />
  ) : (
    <Drawing shape={shape} game={game} ink={ink} />
  );
}

/** An em is a 32nd of the field's height. */
function sizeOf(width: number, height: number, { field }: Game): CSSProperties {
  const ems = Math.min(Math.max((height * 32) / field.height, 0.6), 1.75);
  const wide = Math.min((ems * width) / height, 3);
  return { '--tca-icon-width': `${wide}em`, '--tca-icon-height': `${ems}em` } as CSSProperties;
}

const Copy = memo(function Copy({ decal, game }: { readonly decal: Decal; readonly game: Game }): ReactNode {
  const { width, height } = decal.canvas;
  return (
    <canvas
      key={`${width} ${height}`}
      ref={(canvas) => {
        canvas?.getContext('2d')?.clearRect(0, 0, width, height);
        canvas?.getContext('2d')?.drawImage(decal.canvas, 0, 0);
      }}
      className="tca-icon tca-image"
      width={width}
      height={height}
      style={sizeOf(decal.width, decal.height, game)}
    />
  );
});

const Drawing = memo(function Drawing({
  shape,
  game,
  ink,
}: Omit<IconProps, 'art'> & { readonly shape: Shape }): ReactNode {
  const { left, top, right, bottom } = shape;
  return (
    <svg
      className={`tca-icon tca-${shape.type}`}
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      style={sizeOf(right - left, bottom - top, game)}
      data-ink={ink}
      aria-hidden="true"
    >
      <path d={trace(shape)} />
    </svg>
  );
});
