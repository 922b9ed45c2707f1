import { type AnyStateMachine, type InspectionEvent, initialTransition, transition } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { eventName, statesIn, transitionsOf } from '../../scripts/helpers/chart.ts';

/** One event of a path, with the machine's snapshots on each side of it and the orders that it gave. */
export interface Step {
  readonly name: string;
  readonly event: any;
  readonly from: any;
  readonly to: any;
  readonly orders: any[];
}

interface Model {
  readonly input: object;
  /** What can happen in a state. */
  events(snapshot: any): any[];
  /** What of the context tells two states apart. Scores and waves count up for ever, so they must not. */
  key(context: any): unknown;
}

const nameOf = (event): string => [eventName(event.type), event.screen].filter(Boolean).join(' ');

/** The delays that are running in a state, as the events that end them. */
export const delaysIn = (snapshot): any[] =>
  snapshot._nodes.flatMap((state) =>
    [...new Set(state.after.map(({ eventType }) => eventType))].map((type) => ({ type })),
  );

/** For each state and each event that can happen in it: the shortest way there, and then that event. */
export function pathsOf(machine: AnyStateMachine, { input, events, key }: Model): Step[][] {
  const [start] = initialTransition(machine, input);
  const step = (from, event): Step => {
    const [to, actions] = transition(machine, from, event);
    const orders = actions.filter(({ type }) => type === 'xstate.emit').map(({ params }: any) => params.event);
    return { name: nameOf(event), event, from, to, orders };
  };
  const possible = (snapshot) => (snapshot.status === 'active' ? events(snapshot) : []);
  const serializeState = ({ value, context }) => JSON.stringify([value, key(context)]);

  return getShortestPaths(machine, { input, events: possible, serializeState, limit: 20_000 }).flatMap(({ steps }) => {
    const way: Step[] = [];
    for (const { event } of steps.slice(1)) way.push(step(way.at(-1)?.to ?? start, event));
    const there = way.at(-1)?.to ?? start;
    return possible(there).map((event) => [...way, step(there, event)]);
  });
}

/** Of the paths that end alike it keeps the shortest, unless that is only the beginning of another. */
export function fewest(paths: Step[][], ending: (last: Step) => unknown): Step[][] {
  const endings = new Set<string>();
  const kept = paths.filter((path) => {
    const key = JSON.stringify(ending(path.at(-1) as Step));
    return !endings.has(key) && endings.add(key);
  });
  const spell = (path: Step[]) => JSON.stringify(path.map(({ event }) => event));
  const beginnings = new Set(kept.flatMap((path) => path.map((_, length) => spell(path.slice(0, length)))));
  return kept.filter((path) => !beginnings.has(spell(path)));
}

/** Takes each step of a path, and says on failure how it got there. */
export function walk(path: Step[], take: (step: Step) => void): void {
  for (const [index, step] of path.entries()) {
    try {
      take(step);
    } catch (error: any) {
      const way = path.slice(0, index + 1).map(({ name }) => name);
      error.message = `After ${way.join(' → ')}: ${error.message}`;
      throw error;
    }
  }
}

/** A state's id, or for a transition its source's, its event and its place among that event's transitions. */
function idOf(part: any): string {
  const { source, eventType } = part;
  return source
    ? `${source.id} ${eventType} ${(source.transitions.get(eventType) ?? source.always).indexOf(part)}`
    : part.id;
}

/** Listens to running copies of a machine, through `inspect`, and notes what they have been through. */
export class Witness {
  /** The names of the events since this list was last emptied. */
  readonly heard: string[] = [];
  snapshot: any;
  readonly #machine: AnyStateMachine;
  /** By name, since `provide` makes a machine with states and transitions of its own. */
  readonly #seen = new Set<string>();

  constructor(machine: AnyStateMachine) {
    this.#machine = machine;
  }

  readonly inspect = (news: InspectionEvent): void => {
    if ((news.actorRef as any).id !== this.#machine.id) return;
    if (news.type === '@xstate.microstep') {
      for (const part of [...news._transitions, ...(news.snapshot as any)._nodes]) this.#seen.add(idOf(part));
    } else if (news.type === '@xstate.snapshot') {
      this.heard.push(nameOf(news.event));
      this.snapshot = news.snapshot;
      for (const state of this.snapshot._nodes) this.#seen.add(idOf(state));
    }
  };

  /** The machine's states that none has entered, and its transitions that none has taken. */
  missed(): string[] {
    const unseen = (part: unknown) => !this.#seen.has(idOf(part));
    return [
      ...statesIn(this.#machine.root)
        .filter(unseen)
        .map(({ path }) => path.join('.')),
      ...transitionsOf(this.#machine)
        .filter(unseen)
        .map(
          ({ source, eventType, target }) => `${source.id}: ${eventName(eventType)} → ${target?.[0]?.key ?? 'stays'}`,
        ),
    ];
  }
}
