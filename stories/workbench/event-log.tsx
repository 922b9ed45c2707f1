import { memo, type ReactNode } from 'react';
import type { Entry } from './logbook.ts';

const SHOWN = 40;

/** What the machine heard, where that took it and what it ordered, newest first. */
export const EventLog = memo(function EventLog({ log }: { readonly log: readonly Entry[] }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="wb-log" aria-label="Event log" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Frame</th>
            <th scope="col">Event</th>
            <th scope="col">States entered</th>
            <th scope="col">Orders</th>
          </tr>
        </thead>
        <tbody>
          {log
            .slice(-SHOWN)
            .toReversed()
            .map(({ index, frame, event, entered, orders }) => (
              <tr key={index}>
                <td>{frame}</td>
                <td className={entered.length > 0 ? 'wb-amber' : undefined}>{event}</td>
                <td className="wb-green">{entered.map((path) => path.split('.').at(-1)).join(' → ')}</td>
                <td className="wb-blue">{orders.join(', ')}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
});
