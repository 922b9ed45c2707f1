import { BARREL, LEFTMOST, RIGHTMOST } from '../cannon.ts';
import { type Chart, HORIZON } from './chart.ts';
import type { Cover } from './cover.ts';
import type { Falling } from './lookout.ts';
import type { Weights } from './weights.ts';

const DEATH = 10_000;
/** A shot is level with the barrel from here, with the whole cannon a little lower, and has passed by the last. */
const AT_BARREL = 210;
const AT_HULL = 213;
const PAST = 218;
/** The cannon is clear of a shot when its barrel is this far from the shot's middle. */
const CLEAR = 8;

/** Marks where a shot that can be seen will be level with the cannon. `since` is the frames since it last moved. */
export function markShot(
  chart: Chart,
  shot: Falling,
  since: number,
  speed: number,
  cover: Cover,
  weights: Weights,
): void {
  const under = shot.x + 1 - BARREL;
  // A shield may be worn through before the shot gets there.
  const share = cover.stops(shot.x, shot.y) ? weights.doubtOfCover / DEATH : 1;
  for (let frame = 3 - since, y = shot.y + speed; frame <= HORIZON && y <= PAST; frame += 3, y += speed) {
    if (frame < 1 || y < AT_BARREL) continue;
    const reach = y < AT_HULL ? 2 : CLEAR - 1;
    // Sooner is worse, so that with no way out it still runs.
    chart.addRisk(frame, under - reach, under + reach, share * (DEATH - frame));
    // Next to one shot, there is only one way to run from another.
    chart.addRisk(frame, under - 2 * CLEAR, under + 2 * CLEAR, share * weights.elbowRoom);
  }
}

/** Marks where the cannon could not get clear in time, if a shot from an invader at (x, y) showed on this frame. */
export function markAmbush(
  chart: Chart,
  frame: number,
  x: number,
  y: number,
  speed: number,
  cover: Cover,
  weights: Weights,
): void {
  const showsAt = y + 10 + speed;
  const warning = 3 * Math.max(0, Math.ceil((AT_HULL - showsAt) / speed));
  if (showsAt > PAST || warning >= 2 * CLEAR || cover.stops(x + 7, showsAt - 6)) return;
  const under = x + 8 - BARREL;
  // Against a wall, it can run only the long way.
  const from = under - CLEAR < LEFTMOST ? under - CLEAR + 1 : under - CLEAR + 1 + warning;
  const to = under + CLEAR > RIGHTMOST ? under + CLEAR - 1 : under + CLEAR - 1 - warning;
  chart.addRisk(frame, from, to, weights.fearOfAmbush);
  chart.addRisk(frame, under - CLEAR + 1, under + CLEAR - 1, weights.uneaseUnderLow * (1 - warning / (2 * CLEAR)));
}
