import type { AnyStateMachine, InspectionEvent } from 'xstate';
import { statesIn, transitionsOf } from '../../scripts/helpers/chart.ts';
import { nameOf, type Step } from '../../src/testing/paths.ts';

/** Takes each step of a path, and says on failure how it got there. */
export function walk(path: readonly Step[], take: (step: any) => void): void {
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
          ({ source, eventType, target }) =>
            `${source.id}: ${nameOf({ type: eventType })} → ${target?.[0]?.key ?? 'stays'}`,
        ),
    ];
  }
}
