import type { ReactNode } from 'react';
import { Body } from '../../src/core/body.ts';
import { trace } from '../../src/core/trace.ts';
import type { BodyKind, Game, Kind, Shape } from '../../src/engine.ts';
import './gallery.css';

const WIDEST = 190;
const TALLEST = 96;

function Pose({ shape, label }: { readonly shape: Shape; readonly label: string }): ReactNode {
  const { type, width, height } = shape;
  const zoom = Math.min(type === 'sprite' ? 4 : 2, WIDEST / width, TALLEST / height);
  const corner = type === 'sprite' ? '0 0' : `${shape.left} ${shape.top}`;
  return (
    <svg
      role="img"
      aria-label={label}
      data-type={type}
      viewBox={`${corner} ${width} ${height}`}
      width={width * zoom}
      height={height * zoom}
    >
      <path d={trace(shape)} />
    </svg>
  );
}

interface CardProps {
  readonly game: Game;
  readonly kind: BodyKind<string, string>;
}

function Card({ game, kind }: CardProps): ReactNode {
  const partners = game.cycle
    .flatMap((step) => (typeof step === 'function' ? [] : [step.kinds as readonly Kind[]]))
    .flatMap(([one, other]) => (one === kind ? [other?.name] : other === kind ? [one?.name] : []));
  return (
    <li className="card" data-kind={kind.kind}>
      <h3>{kind.name}</h3>
      {kind.art.map((name) => {
        const poses: readonly Shape[] = game.art.get(name) ?? [];
        return (
          <figure key={name}>
            <div>
              {poses.map((shape, pose) => (
                <Pose key={pose} shape={shape} label={`${name}, pose ${pose}`} />
              ))}
            </div>
            <figcaption>
              {name} · {poses[0]?.width} × {poses[0]?.height}
            </figcaption>
          </figure>
        );
      })}
      {partners.length > 0 && <p>Meets {[...new Set(partners)].join(', ')}</p>}
    </li>
  );
}

function isBody(kind: Kind): kind is BodyKind<string, string> {
  return kind.prototype instanceof Body;
}

/** Every kind of flyer in a game's cycle, with the art that it may wear and the kinds that it meets. */
export function FlyerGallery({ game }: { readonly game: Game }): ReactNode {
  const kinds = game.cycle.filter((step) => typeof step === 'function');
  return (
    <div className="gallery">
      <h2>{game.title}</h2>
      <p>Each kind of flyer that can be seen, in every pose and in the order of the game’s cycle.</p>
      <ul className="flyers">
        {kinds.filter(isBody).map((kind) => (
          <Card key={kind.name} game={game} kind={kind} />
        ))}
      </ul>
      <h3>Unseen, and in the same mix</h3>
      <ul className="unseen">{kinds.map((kind) => !isBody(kind) && <li key={kind.name}>{kind.name}</li>)}</ul>
    </div>
  );
}
