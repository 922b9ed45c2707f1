import { type CSSProperties, memo, type ReactNode } from 'react';
import type { Ink } from '../../core/body.ts';
import type { Game } from '../../core/game.ts';
import { trace } from '../../core/trace.ts';

interface IconProps {
  readonly game: Game;
  readonly art: string | undefined;
  readonly ink?: Ink | undefined;
}

/** A piece of a game's art, at the size that it has on the field. */
export const Icon = memo(function Icon({ game, art = '', ink }: IconProps): ReactNode {
  const shape = game.art.get(art)?.[0];
  if (!shape) return null;
  const { left, top, right, bottom } = shape;
  // An em is a 32nd of the field's height.
  const ems = Math.min(Math.max(((bottom - top) * 32) / game.field.height, 0.6), 1.75);
  const wide = Math.min((ems * (right - left)) / (bottom - top), 3);
  return (
    <svg
      className={`tca-icon tca-${shape.type}`}
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      style={{ '--tca-icon-width': `${wide}em`, '--tca-icon-height': `${ems}em` } as CSSProperties}
      data-ink={ink}
      aria-hidden="true"
    >
      <path d={trace(shape)} />
    </svg>
  );
});
