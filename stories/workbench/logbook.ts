import type { AnyMachineSnapshot, AnyStateMachine, AnyTransitionDefinition, InspectionEvent, StateValue } from 'xstate';

/** One event that the machine heard, and all that came of it. States are paths, such as `inPlay.player.playing`. */
export interface Entry {
  readonly index: number;
  readonly frame: number;
  readonly event: string;
  /** The machine that runs. `provide` makes a copy, whose transitions are not the original's. */
  readonly machine: AnyStateMachine;
  readonly taken: readonly AnyTransitionDefinition[];
  /** The innermost states that it entered, in order, even if it left them at once. */
  readonly entered: readonly string[];
  readonly orders: readonly string[];
  /** The innermost states in which it came to rest. */
  readonly active: readonly string[];
}

function pathsOf(value: StateValue): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([key, inner = {}]) => pathsOf(inner).map((path) => `${key}.${path}`));
}

/** XState's own events have long names. */
export function eventName(type: string): string {
  const [prefix, kind, delay] = type.split('.');
  if (prefix !== 'xstate') return type || 'always';
  return kind === 'after' ? `after ${delay}` : (kind ?? type);
}

/** Turns XState's inspection events into entries. */
export class Logbook {
  entries: readonly Entry[] = [];
  #active: readonly string[] = [];
  #taken: AnyTransitionDefinition[] = [];
  #entered: string[] = [];
  #orders: string[] = [];

  hear(news: InspectionEvent, frame: number): void {
    if (news.type === '@xstate.action' && news.action.type === 'xstate.emit') {
      this.#orders.push((news.action.params as { event: { type: string } }).event.type);
    }
    if (news.type !== '@xstate.microstep' && news.type !== '@xstate.snapshot') return;
    const { value, machine } = news.snapshot as AnyMachineSnapshot;
    const active = pathsOf(value);
    this.#entered.push(...active.filter((path) => !this.#active.includes(path)));
    this.#active = active;
    if (news.type === '@xstate.microstep') {
      this.#taken.push(...news._transitions);
      return;
    }
    const { type, points = '' } = news.event;
    const entry: Entry = {
      index: this.entries.length,
      frame,
      event: `${eventName(type)} ${points}`.trim(),
      machine,
      taken: this.#taken.splice(0),
      entered: this.#entered.splice(0),
      orders: this.#orders.splice(0),
      active,
    };
    this.entries = [...this.entries, entry];
  }
}
