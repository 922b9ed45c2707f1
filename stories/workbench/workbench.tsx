import { type ReactNode, useRef } from 'react';
import type { SessionOptions } from '../../src/engine.ts';
import { Commentary } from './commentary.tsx';
import { EventLog } from './event-log.tsx';
import { Field } from './field.tsx';
import { MixList } from './mix-list.tsx';
import { Statechart } from './statechart.tsx';
import { Transport } from './transport.tsx';
import { useDeck } from './use-deck.ts';
import './workbench.css';
import './statechart.css';

/** A game beside its statechart. It opens paused, just before the first hit. */
export function Workbench(options: SessionOptions): ReactNode {
  const deck = useDeck(options);
  const field = useRef<HTMLDivElement>(null);
  const { take } = deck;
  return (
    <div className="wb">
      <div className="wb-top">
        <Transport deck={deck} onKeyboard={() => field.current?.focus({ preventScroll: true })} />
        <Commentary take={take} />
        <EventLog log={take.log} />
      </div>
      <div className="wb-side">
        <Field deck={deck} ref={field} />
        <MixList mix={take.scene.mix} />
      </div>
      <div className="wb-main">
        <Statechart title="Game machine" move={take.lastMove} />
      </div>
    </div>
  );
}
