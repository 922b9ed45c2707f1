// What a machine is made of, for the diagrams and for the tests that must cover all of it.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** A state and every state inside it, in the order in which they are written. */
export function statesIn(state: AnyStateNode): AnyStateNode[] {
  return [state, ...Object.values(state.states).flatMap(statesIn)];
}

export function transitionsOf(machine: AnyStateMachine): AnyTransitionDefinition[] {
  return statesIn(machine.root).flatMap((state) => [
    ...[...state.transitions.values()].flat(),
    ...(state.always ?? []),
  ]);
}
