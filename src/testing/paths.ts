import {
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  type InputFrom,
  initialTransition,
  type SnapshotFrom,
  transition,
} from 'xstate';
import { getShortestPaths } from 'xstate/graph';

/** One event of a path, with the machine's snapshots on each side of it and the orders that it gave. */
export interface Step<Snapshot = AnyMachineSnapshot> {
  /** The event as a person would say it: `pause`, `open menu`, `after demo`. */
  readonly name: string;
  readonly event: AnyEventObject;
  readonly from: Snapshot;
  readonly to: Snapshot;
  readonly orders: readonly AnyEventObject[];
}

export interface Model<Machine extends AnyStateMachine> {
  readonly input: InputFrom<Machine>;
  /** What can happen in a state. `delays` are the events that end the delays that are running in it. */
  events(snapshot: SnapshotFrom<Machine>, delays: AnyEventObject[]): AnyEventObject[];
  /** What of the context tells two states apart. Scores and waves count up for ever, so they must not. */
  key(context: SnapshotFrom<Machine>['context']): unknown;
}

/** More than this, and the `key` is letting something count up. */
const MOST_STEPS = 100_000;

export function nameOf({ type, screen }: AnyEventObject): string {
  const [prefix, kind, subject] = type.split('.');
  if (prefix !== 'xstate') return screen ? `${type} ${screen}` : type;
  return kind === 'after' ? `after ${subject}` : (kind as string);
}

/** For each state of a machine and each event that can happen in it: the shortest way there, and then that event. */
export function pathsOf<Machine extends AnyStateMachine>(
  machine: Machine,
  { input, events, key }: Model<Machine>,
): Step<SnapshotFrom<Machine>>[][] {
  const logic: AnyStateMachine = machine;
  const [start] = initialTransition(logic, input);
  const step = (from: AnyMachineSnapshot, event: AnyEventObject): Step => {
    const [to, actions] = transition(logic, from, event);
    const emits = actions.filter(({ type }: { type: string }) => type === 'xstate.emit');
    const orders = emits.map(({ params }) => (params as unknown as { event: AnyEventObject }).event);
    return { name: nameOf(event), event, from, to, orders };
  };
  const possible = (snapshot: AnyMachineSnapshot): AnyEventObject[] =>
    snapshot.status === 'active' ? events(snapshot as SnapshotFrom<Machine>, delaysIn(snapshot)) : [];
  const serializeState = ({ value, context }: AnyMachineSnapshot): string => JSON.stringify([value, key(context)]);

  return getShortestPaths(logic, { input, events: possible, serializeState, limit: MOST_STEPS }).flatMap(
    ({ steps }) => {
      const way: Step[] = [];
      for (const { event } of steps.slice(1)) way.push(step(way.at(-1)?.to ?? start, event));
      const there = way.at(-1)?.to ?? start;
      return possible(there).map((event) => [...way, step(there, event)]);
    },
  ) as Step<SnapshotFrom<Machine>>[][];
}

/** Of the paths that end alike it keeps the first, unless that is only the beginning of another. */
export function fewest<S extends Pick<Step, 'event'>>(paths: S[][], ending: (last: S) => unknown): S[][] {
  const endings = new Set<string>();
  const kept = paths.filter((path) => {
    const key = JSON.stringify(ending(path.at(-1) as S));
    return !endings.has(key) && endings.add(key);
  });
  const spell = (path: S[]): string => JSON.stringify(path.map(({ event }) => event));
  const beginnings = new Set(kept.flatMap((path) => path.map((_, length) => spell(path.slice(0, length)))));
  return kept.filter((path) => !beginnings.has(spell(path)));
}

function delaysIn(snapshot: AnyMachineSnapshot): AnyEventObject[] {
  const types = snapshot._nodes.flatMap((state: AnyStateNode) => state.after.map(({ eventType }) => eventType));
  return [...new Set(types)].map((type) => ({ type }));
}
