import type { ReactNode } from 'react';
import { Body } from '../../src/core/body.ts';
import { trace } from '../../src/core/trace.ts';
import type { Scene } from '../../src/testing/index.ts';
import { capsulesIn } from './capsules.ts';

interface XRayProps {
  readonly scene: Scene;
  readonly boxes: boolean;
}

/** What a player does not see: each flyer's box, and the ghost of a buried player where it will come out. */
export function XRay({ scene: { session, mix }, boxes }: XRayProps): ReactNode {
  const { field, art, lifeIcon = '' } = session.game;
  const ghost = art.get(lifeIcon)?.[0];
  const em = field.width / 24;
  return (
    <svg viewBox={`0 0 ${field.width} ${field.height}`} aria-hidden="true">
      {boxes &&
        session
          .flyers()
          .map(({ id, kind, x, y, width, height }) => <rect key={id} data-kind={kind} {...{ x, y, width, height }} />)}
      {capsulesIn(mix).map(
        ({ capsule: { id, flyer }, left }) =>
          ghost &&
          flyer instanceof Body &&
          flyer.kind === 'player' && (
            <g key={id} className="wb-ghost" transform={`translate(${flyer.x} ${flyer.y})`}>
              <path d={trace(ghost)} />
              <text x={ghost.right + em / 2} y={ghost.bottom} fontSize={em}>
                {left}
              </text>
            </g>
          ),
      )}
    </svg>
  );
}
