// Draws the machines as Mermaid state diagrams.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { cabinetMachine, gameMachine } from '../../src/engine.ts';
import { interactionMachine } from '../../src/machines/interaction-machine.ts';
import { rendererMachine } from '../../src/machines/renderer-machine.ts';
import { scoreMachine } from '../../src/machines/score-machine.ts';
import { scoreboardMachine } from '../../src/machines/scoreboard-machine.ts';
import { nameOf } from '../../src/testing/paths.ts';
import { statesIn, transitionsOf } from '../helpers/chart.ts';

export const FLOW_PAGE = 'docs/flow.md';

/** `<!-- chart game.inPlay.player -->` opens the chart of that state, and `<!-- /chart -->` closes it. */
const CHART = /<!-- chart (\S+) -->\n.*?<!-- \/chart -->/gs;

export const MACHINES: AnyStateMachine[] = [
  gameMachine,
  cabinetMachine,
  rendererMachine,
  interactionMachine,
  scoreboardMachine,
  scoreMachine,
];
const STATES: AnyStateNode[] = MACHINES.flatMap(({ root }) => statesIn(root));
const TRANSITIONS = MACHINES.flatMap(transitionsOf);

const pathOf = ({ machine, path }: AnyStateNode): string => [machine.id, ...path].join('.');
const idOf = ({ path }: AnyStateNode): string => path.join('_');

/** A guard or an action, in any of the forms that XState keeps them in. */
type Part =
  | string
  | { type?: string; name?: string; params?: unknown; event?: { type: string }; guards?: Part[]; stateValue?: string };

function say(part: Part, nested = false): string {
  if (typeof part === 'string') return part;
  if (part.event) return `raise ${part.event.type}`;
  if (part.stateValue) return `in ${part.stateValue.replace('#', '')}`;
  if (part.guards) {
    const terms = part.guards.map((guard) => say(guard, true));
    if (part.name === 'not') return `not ${terms[0]}`;
    return nested ? `(${terms.join(` ${part.name} `)})` : terms.join(` ${part.name} `);
  }
  return ['string', 'boolean'].includes(typeof part.params) ? `${part.type}(${part.params})` : `${part.type}`;
}

const sayAll = (parts: readonly unknown[]): string => parts.map((part) => say(part as Part)).join(', ');

/** On an arrow, a guard that is made of others is too long to spell out. */
function triggerOf(transition: AnyTransitionDefinition, briefly = false): string {
  const { source, eventType, guard } = transition;
  const first = TRANSITIONS.find((other) => other.source === source && other.eventType === eventType);
  const condition = guard
    ? `[${briefly && typeof guard === 'function' ? 'see table' : say(guard as Part)}]`
    : first !== transition && '[else]';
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
    const written = (actions: readonly unknown[]) =>
      // XState adds a raise and a cancel of its own for each delay.
      actions.slice(0, actions.length - Object.keys(state.config.after ?? {}).length);
    const notes = Object.entries({ entry: written(state.entry), exit: written(state.exit) })
      .filter(([, actions]) => actions.length > 0)
      .map(([when, actions]) => `${when} / ${sayAll(actions)}`);
    if (state.type === 'parallel') notes.push(Object.keys(state.states).join(' ∥ '));
    const nested = isOpen(state) && Object.keys(state.states).length > 0;
    const head = `state "${[state.key, ...notes].join(nested ? ' · ' : '<br>')}" as ${idOf(state)}`;
    if (nested) return [`${head} {`, ...inside(state).map((line) => `  ${line}`), '}'];
    return state.type === 'final' ? [head, `${idOf(state)} --> [*]`] : [head];
  };

  // A transition is drawn where its source is, and what leaves a closed state for another is drawn here too.
  const elsewhere = new Set<string>();
  const arrows = new Map<string, Set<string>>();
  const rows: string[] = [];
  const boxOf = (state?: AnyStateNode): AnyStateNode | undefined =>
    state && (shown.includes(state) ? state : boxOf(state.parent));
  for (const transition of TRANSITIONS) {
    const { source, target: [target] = [], actions } = transition;
    const own = source === top || (shown.includes(source) && !charted.includes(source));
    const [from, to] = [boxOf(source), boxOf(target)];
    const moves = target && target !== source;
    if (own && (!moves || actions.length > 0)) {
      const where = moves ? `\`${target.key}\`` : target ? 'starts again' : 'stays';
      rows.push(`| \`${source.key}\` | ${triggerOf(transition)} | ${where} | ${sayAll(actions)} |`);
    }
    if (moves && (own || (from && to && from !== to))) {
      if (!from) elsewhere.add('state "any state here" as any');
      if (!to) elsewhere.add(`state "to ${target.key}" as ${idOf(target)}`);
      const arrow = `${from ? idOf(from) : 'any'} --> ${idOf(to ?? target)}`;
      const label = own ? triggerOf(transition, true) : nameOf({ type: transition.eventType });
      arrows.set(arrow, (arrows.get(arrow) ?? new Set<string>()).add(label));
    }
  }

  const lines = [
    ...inside(top),
    ...elsewhere,
    ...[...arrows].map(([arrow, labels]) => `${arrow} : ${[...labels].join('<br>')}`),
  ];
  const table =
    rows.length > 0 ? ['', '| In | Event | Goes to | Actions |', '| --- | --- | --- | --- |', ...rows, ''] : [];
  return ['```mermaid', 'stateDiagram-v2', ...lines.map((line) => `  ${line}`), '```', ...table].join('\n');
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
