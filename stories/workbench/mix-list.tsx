import type { ReactNode } from 'react';
import { Body } from '../../src/core/body.ts';
import { type Kind, type Mix, TimeCapsule } from '../../src/engine.ts';
import { capsulesIn } from './capsules.ts';

/** Every flyer, counted by kind in the order of the cycle, and each TimeCapsule with what it holds. */
export function MixList({ mix }: { readonly mix: Mix }): ReactNode {
  const kinds = new Set(mix.flyers().map((flyer) => flyer.constructor as Kind));
  kinds.delete(TimeCapsule);
  const capsules = capsulesIn(mix);
  return (
    <section className="wb-mix" aria-label="The mix">
      <header>
        <h2>The mix</h2>
        <p>dashed flyers are unseen</p>
      </header>
      <ul>
        {capsules.length === 0 && <li className="wb-capsule wb-none">Nothing is buried</li>}
        {capsules.map(({ capsule, left }) => (
          <li key={capsule.id} className="wb-capsule">
            <span>
              TimeCapsule holds <b>{capsule.flyer.constructor.name}</b>
            </span>{' '}
            <span>{left > 0 ? `${left} to go` : 'until clear'}</span>
            <progress aria-label="Frames to go" max={capsule.delay} value={left} />
          </li>
        ))}
        {[...kinds].map((kind) => (
          <li key={kind.name} data-unseen={!(kind.prototype instanceof Body)}>
            {kind.name}
            {mix.all(kind).length > 1 && <b> ×{mix.all(kind).length}</b>}
          </li>
        ))}
      </ul>
    </section>
  );
}
