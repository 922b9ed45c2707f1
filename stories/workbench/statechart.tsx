import { memo, type ReactNode } from 'react';
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { type Entry, eventName } from './logbook.ts';

interface TransitionProps {
  readonly transition: AnyTransitionDefinition;
  readonly taken: boolean;
}

function Transition({ transition: { eventType, guard, target }, taken }: TransitionProps): ReactNode {
  return (
    <li data-taken={taken}>
      {eventName(eventType)}
      {guard && <i> [{typeof guard === 'string' ? guard : '…'}]</i>}
      {target && <span> →&nbsp;{target.map(({ key }) => key).join(', ')}</span>}
    </li>
  );
}

interface StateProps {
  readonly node: AnyStateNode;
  readonly move: Entry;
}

function State({ node, move }: StateProps): ReactNode {
  const path = node.path.join('.');
  const holds = (inner: string): boolean => `${inner}.`.startsWith(`${path}.`);
  const transitions = [...(node.always ?? []), ...[...node.transitions.values()].flat()];
  return (
    <li
      className="wb-state"
      aria-label={node.key}
      aria-current={move.active.some(holds)}
      data-passed={move.entered.some(holds)}
      data-type={node.parent?.type === 'parallel' ? 'region' : node.type}
      title={node.description}
    >
      <b>{node.key}</b>
      {transitions.length > 0 && (
        <ul className="wb-transitions">
          {transitions.map((transition, index) => (
            <Transition key={index} transition={transition} taken={move.taken.includes(transition)} />
          ))}
        </ul>
      )}
      <States node={node} move={move} />
    </li>
  );
}

function States({ node, move }: StateProps): ReactNode {
  const children: AnyStateNode[] = Object.values(node.states);
  return (
    children.length > 0 && (
      <ul className="wb-states">
        {children.map((child) => (
          <State key={child.key} node={child} move={move} />
        ))}
      </ul>
    )
  );
}

interface StatechartProps {
  readonly title: string;
  /** The last change of state. */
  readonly move: Entry;
}

/** A machine as nested boxes, read from the machine itself. */
export const Statechart = memo(function Statechart({ title, move }: StatechartProps): ReactNode {
  return (
    <section className="wb-chart" aria-label="Statechart">
      <header>
        <h2>{title}</h2>
        <p>
          <span className="wb-green">active</span> · <span className="wb-amber">just taken or passed through</span>
        </p>
      </header>
      <States node={move.machine.root} move={move} />
    </section>
  );
});
