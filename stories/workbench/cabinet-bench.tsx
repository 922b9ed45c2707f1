import { type ReactNode, useRef, useState } from 'react';
import { type InspectionEvent, type Observer, toObserver } from 'xstate';
import { Arcade, type ArcadeHandle } from '../../src/index.ts';
import { EventLog } from './event-log.tsx';
import { type Entry, Logbook } from './logbook.ts';
import { Statechart } from './statechart.tsx';
import './workbench.css';
import './statechart.css';

/** A real `<Arcade>` beside the chart of its root actor. */
export function CabinetBench(): ReactNode {
  const arcade = useRef<ArcadeHandle>(null);
  const [logbook] = useState(() => new Logbook());
  const [moves, setMoves] = useState<readonly Entry[]>([]);
  const [stately, setStately] = useState<Observer<InspectionEvent>>();
  // The inspector draws only the actors whose start it has heard, so each opening gets a new cabinet.
  const [openings, setOpenings] = useState(0);

  const inspect = (news: InspectionEvent): void => {
    stately?.next?.(news);
    if (!('id' in news.actorRef) || news.actorRef.id !== 'cabinet') return;
    logbook.hear(news, arcade.current?.session?.frame ?? 0);
    const entry = logbook.entries.at(-1);
    // Most events only bring a score, and would crowd out the rest.
    if (news.type !== '@xstate.snapshot' || !entry?.entered.length) return;
    // The actor may be heard while React renders.
    queueMicrotask(() => setMoves((earlier) => [...earlier, entry]));
  };
  // It opens a window on stately.ai, so nothing of it is even loaded until the reader asks.
  const openInspector = async (): Promise<void> => {
    const { createBrowserInspector } = await import('@statelyai/inspect');
    // Its own way to copy an event writes into what it copies, and throws at the frozen `hud`.
    const inspector = createBrowserInspector({ serialize: (event) => JSON.parse(JSON.stringify(event)) });
    setStately(toObserver(inspector.inspect));
    setOpenings((count) => count + 1);
  };

  const move = moves.at(-1);
  return (
    <div className="wb wb-cabinet">
      <div className="wb-side">
        <Arcade key={openings} ref={arcade} game="invaders" storage={false} inspect={inspect} />
        <p className="wb-commentary">
          Play it, pause it and open its menus: the chart follows. An active state lists the events that it listens for.
        </p>
        <div className="wb-transport">
          <button type="button" onClick={openInspector}>
            Open in Stately’s inspector
          </button>
          It restarts the cabinet, and sends its events to a window on stately.ai.
        </div>
      </div>
      <div className="wb-main">
        <EventLog log={moves} />
        {move && <Statechart title="Cabinet machine" move={move} />}
      </div>
    </div>
  );
}
