import { type Poses, parseOutline, parseSprite } from './art.ts';
import { isBodyKind } from './body.ts';
import { FIRST_RULES, type Game, type GameDefinition } from './game.ts';
import { DEFAULT_PACE } from './pace.ts';
import { TimeCapsule } from './time-capsule.ts';
import { createWanderer } from './wanderer.ts';

/** Fills in the defaults of a definition that is known to be sound, and parses its art. */
export function prepareGame(definition: GameDefinition): Game {
  const { cycle, pace = {}, sprites = {}, outlines = {}, lifeIcon } = definition;
  const { controls = { left: 'Move', right: 'Move', fire: 'Fire' }, rookie = createWanderer } = definition;
  const art = new Map<string, Poses>();
  for (const [name, sprite] of Object.entries(sprites)) art.set(name, parseSprite(sprite));
  for (const [name, outline] of Object.entries(outlines)) art.set(name, parseOutline(outline));
  for (const [name, poses] of art) for (const pose of poses) pose.name = name;
  return {
    ...definition,
    cycle: cycle.includes(TimeCapsule) ? cycle : [TimeCapsule, ...cycle],
    pace: { ...DEFAULT_PACE, ...Object.fromEntries(Object.entries(pace).filter(([, value]) => value !== undefined)) },
    rules: definition.rules ?? FIRST_RULES,
    rookie,
    art,
    controls,
    lifeIcon: lifeIcon ?? cycle.filter(isBodyKind).find(({ kind }) => kind === 'player')?.art[0],
  };
}
