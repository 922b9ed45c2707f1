// Draws the machines as Mermaid state diagrams.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { cabinetMachine, gameMachine } from '../../src/engine.ts';
import { rendererMachine } from '../../src/machines/renderer-machine.ts';
import { scoreMachine } from '../../src/machines/score-machine.ts';
import { nameOf } from '../../src/testing/paths.ts';
import { statesIn, transitionsOf } from '../helpers/chart.ts';

export const FLOW_PAGE = 'docs/flow.md';

/** `<!-- chart game.inPlay.player -->` opens the chart of that state, and `<!-- /chart -->` closes it. */
const CHART = /<!-- chart (\S+) -->\n.*?<!-- \/chart -->/gs;

export const MACHINES: AnyStateMachine[] = [gameMachine, cabinetMachine, rendererMachine, scoreMachine];
const STATES: AnyStateNode[] = MACHINES.flatMap(({ root }) => statesIn(root));
const TRANSITIONS = MACHINES.flatMap(transitionsOf);

const pathOf = ({ machine, path }: AnyStateNode): string => [machine.id, ...path].join('.');
const idOf = ({ path }: AnyStateNode): string => path.join('_');

/** A guard that is made of others has no name, and is too long to spell out on an arrow. */
function nameOfGuard(guard: AnyTransitionDefinition['guard']): string {
  if (typeof guard !== 'object') return typeof guard === 'string' ? guard : '…';
  return typeof guard.params === 'string' ? `${guard.type}(${guard.params})` : guard.type;
}

function triggerOf(transition: AnyTransitionDefinition): string {
  const { source, eventType, guard } = transition;
  const first = TRANSITIONS.find((other) => other.source === source && other.eventType === eventType);
  const condition = guard ? `[${nameOfGuard(guard)}]` : first !== transition && '[else]';
  return [nameOf({ type: eventType }), condition]
    .filter(Boolean)
    .join(' ')
    .replace(/\[opens\((\w+)\)\]/, '$1');
}

/** One state's chart. States inside it that have a chart of their own, or whose regions do, are shown closed. */
function draw(top: AnyStateNode, charted: readonly AnyStateNode[]): string {
  const isOpen = (state: AnyStateNode): boolean =>
    state === top || !(charted.includes(state) || state.type === 'parallel');
  const shownIn = (state: AnyStateNode): AnyStateNode[] =>
    isOpen(state) ? Object.values(state.states).flatMap((child) => [child, ...shownIn(child)]) : [];
  const shown = shownIn(top);

  const inside = (parent: AnyStateNode): string[] => {
    const children: AnyStateNode[] = Object.values(parent.states);
    const initial = parent.type === 'compound' ? parent.initial.target : [];
    return [...initial.map((state) => `[*] --> ${idOf(state)}`), ...children.flatMap(declare)];
  };
  const declare = (state: AnyStateNode): string[] => {
    const nested = isOpen(state) && Object.keys(state.states).length > 0;
    const head = `state "${state.key}" as ${idOf(state)}`;
    if (nested) return [`${head} {`, ...inside(state).map((line) => `  ${line}`), '}'];
    return state.type === 'final' ? [head, `${idOf(state)} --> [*]`] : [head];
  };

  // A transition is drawn where its source is, and what leaves a closed state for another is drawn here too.
  const elsewhere = new Set<string>();
  const arrows = new Map<string, Set<string>>();
  const boxOf = (state?: AnyStateNode): AnyStateNode | undefined =>
    state && (shown.includes(state) ? state : boxOf(state.parent));
  for (const transition of TRANSITIONS) {
    const { source, target: [target] = [] } = transition;
    const own = source === top || (shown.includes(source) && !charted.includes(source));
    const [from, to] = [boxOf(source), boxOf(target)];
    const moves = target && target !== source;
    // What keys and pads do is in docs/controls.md.
    if (moves && !transition.eventType.startsWith('press.') && (own || (from && to && from !== to))) {
      if (!from) elsewhere.add('state "any state here" as any');
      if (!to) elsewhere.add(`state "to ${target.key}" as ${idOf(target)}`);
      const arrow = `${from ? idOf(from) : 'any'} --> ${idOf(to ?? target)}`;
      const label = own ? triggerOf(transition) : nameOf({ type: transition.eventType });
      arrows.set(arrow, (arrows.get(arrow) ?? new Set<string>()).add(label));
    }
  }

  const lines = [
    ...inside(top),
    ...elsewhere,
    ...[...arrows].map(([arrow, labels]) => `${arrow} : ${[...labels].join('<br>')}`),
  ];
  return ['```mermaid', 'stateDiagram-v2', ...lines.map((line) => `  ${line}`), '```'].join('\n');
}

/** The page, with each of its charts drawn anew. */
export function redraw(page: string): string {
  const find = (path?: string): AnyStateNode => {
    const state = STATES.find((state) => pathOf(state) === path);
    if (!state) throw new Error(`${FLOW_PAGE} asks for a chart of ${path}, and there is no such state.`);
    return state;
  };
  const charted = [...page.matchAll(CHART)].map(([, path]) => find(path));
  return page.replace(
    CHART,
    (_, path: string) => `<!-- chart ${path} -->\n${draw(find(path), charted)}\n<!-- /chart -->`,
  );
}
