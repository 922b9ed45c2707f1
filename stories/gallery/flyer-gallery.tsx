import type { ReactNode } from 'react';
import { Body } from '../../src/core/body.ts';
import { trace } from '../../src/core/trace.ts';
import type { BodyKind, Game, Kind, Shape } from '../../src/engine.ts';
import './gallery.css';

const WIDEST = 190;
const TALLEST = 96;

/** With more poses than this, each is drawn small. */
const FEW = 8;
const THUMBNAIL = 26;

/** One frame for all the poses: their cell, and more where an outline's lines stray out of it. */
function frameOf(poses: readonly Shape[]): [x: number, y: number, width: number, height: number] {
  const [{ type, width, height }] = poses as [Shape];
  if (type === 'sprite') return [0, 0, width, height];
  const numbers = poses.flatMap((shape) => (shape.type === 'outline' ? shape.paths.flat() : []));
  const reach = (axis: number, least: number): number =>
    Math.max(least / 2, ...numbers.filter((_, index) => index % 2 === axis).map(Math.abs));
  const [x, y] = [reach(0, width), reach(1, height)];
  return [-x, -y, 2 * x, 2 * y];
}

function Poses({ name, poses }: { readonly name: string; readonly poses: readonly Shape[] }): ReactNode {
  const frame = frameOf(poses);
  const [, , width, height] = frame;
  const fit = Math.min(WIDEST / width, (poses.length > FEW ? THUMBNAIL : TALLEST) / height);
  return poses.map((shape, pose) => {
    const zoom = Math.min(shape.type === 'sprite' ? 4 : 2, fit);
    return (
      <svg
        key={pose}
        role="img"
        aria-label={`${name}, pose ${pose}`}
        data-type={shape.type}
        viewBox={frame.join(' ')}
        width={width * zoom}
        height={height * zoom}
        strokeWidth={poses.length > FEW ? 1 : 2}
      >
        <path d={trace(shape)} />
      </svg>
    );
  });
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
              <Poses name={name} poses={poses} />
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
