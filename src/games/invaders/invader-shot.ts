import { body, type Mix } from '../../core/index.ts';
import { Difficulty } from './difficulty.ts';
import { erode } from './shield.ts';

/** The three alien shots and the saucer take turns, so each acts on every third frame. */
export const TURN = 3;
const BOTTOM = 228;

export type ShotStyle = 'rolling' | 'plunger' | 'squiggly';

export class InvaderShot extends body('invaderShot', 'rolling', 'plunger', 'squiggly') {
  readonly style: ShotStyle;
  /** 1 at launch, and one more for each move. The reload rule reads it. */
  steps = 1;
  /** It is neither drawn nor tested until its first move. */
  override visible = false;
  #stopped = false;

  constructor(style: ShotStyle, x: number, y: number) {
    super(x, y);
    this.style = style;
    this.show(0, style);
  }

  /** Lower down it stops harmlessly, which is why the lowest row of invaders cannot hurt the cannon. */
  get deadly(): boolean {
    return this.y >= 210 && this.y <= 218;
  }

  override update(mix: Mix): void {
    const age = mix.age(this);
    this.seeking = false;
    if (age === 0 || age % TURN !== 0) return;
    if (this.#stopped) {
      mix.remove(this);
      mix.add(new InvaderShotBurst(this));
    } else this.#fall(mix);
  }

  /** It stays as it is until its next turn, and then bursts. */
  stop(mix: Mix): void {
    if (!this.#stopped) erode(this, mix);
    this.#stopped = true;
  }

  #fall(mix: Mix): void {
    this.y += mix.one(Difficulty)?.shotSpeed ?? 0;
    this.show(this.steps++);
    this.visible = this.seeking = true;
    if (this.y >= BOTTOM) this.stop(mix);
  }
}

export class InvaderShotBurst extends body('invaderShotBurst') {
  readonly style: ShotStyle;
  readonly steps: number;

  constructor(shot: InvaderShot) {
    super(shot.x - 2, shot.y + 2);
    this.style = shot.style;
    this.steps = shot.steps;
  }

  /** Whether this is its last frame. */
  goes(mix: Mix): boolean {
    return mix.age(this) >= 3 * TURN;
  }

  override update(mix: Mix): void {
    if (!this.goes(mix)) return;
    erode(this, mix);
    mix.remove(this);
  }
}

/** The step count of the shot of this style, falling or bursting, or 0 if there is none. */
export function stepsOf(style: ShotStyle, mix: Mix): number {
  for (const shot of mix.all(InvaderShot)) if (shot.style === style) return shot.steps;
  for (const burst of mix.all(InvaderShotBurst)) if (burst.style === style) return burst.steps;
  return 0;
}
