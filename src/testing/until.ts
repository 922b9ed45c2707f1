import type { Buttons } from '../core/buttons.ts';
import type { Driver } from '../core/driver.ts';
import { choose, record, wholeNumber } from '../core/validate.ts';
import type { View } from '../core/view.ts';

/** Who holds the buttons while frames pass: the same ones throughout, or a Driver. */
export type Hands = Buttons | Driver;

export interface UntilOptions {
  readonly hands?: Hands;
  /** The most frames to wait. @default 216000, an hour of play */
  readonly limit?: number;
}

export function buttonsOf(hands: Hands, view: View): Buttons {
  return typeof hands === 'function' ? hands(view) : hands;
}

/** Something that frames can pass in. */
interface Waitable<Subject> {
  readonly phases: readonly string[];
  readonly subject: Subject;
  phase(): string;
  view(): View;
  /** Why nothing more can happen, if that is so. */
  stuck(): string | undefined;
  step(hands: Hands): void;
}

/** Steps until a phase comes or a condition holds, or else throws the story of what happened instead. */
export function waitUntil<Subject>(
  game: Waitable<Subject>,
  goal: string | ((subject: Subject) => unknown),
  options: UntilOptions = {},
): void {
  const { hands = 0, limit = 216_000 } = record('the options', options, ['hands', 'limit']);
  const wanted = typeof goal === 'function' ? undefined : choose('phase', game.phases, goal, 'a function');
  const reached = (): unknown => (typeof goal === 'function' ? goal(game.subject) : game.phase() === wanted);
  const story: string[] = [];
  let last: string | undefined;
  wholeNumber('limit', 0, 1e9, limit);
  for (let waited = 0; !reached(); waited++) {
    if (game.phase() !== last) story.push(`${game.phase()} from frame ${game.view().frame}`);
    last = game.phase();
    const reason = game.stuck() ?? (waited >= limit ? 'that is the limit' : undefined);
    if (reason) {
      const { score, lives, wave } = game.view().hud;
      throw new Error(
        `Waited ${waited} frames for ${wanted ?? goal}, and ${reason}. It was ${story.slice(-8).join(', then ')}. ` +
          `It stands at score ${score}, lives ${lives}, wave ${wave}.`,
      );
    }
    game.step(hands);
  }
}
