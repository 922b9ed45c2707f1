/** The ace's judgment. Unless it says otherwise, each is in frames of turning: how long a turn the thing is worth. */
export interface Weights {
  /** Against each frame that a shot would be in flight. */
  readonly distance: number;
  /** For a saucer. */
  readonly saucerFirst: number;
  /** For what is about to hit the ship; less, the further off that is. */
  readonly threat: number;
  /** In pixels: how near a miss counts as a threat. */
  readonly margin: number;
  /** For a rock that will not split, and against a large one. */
  readonly smallFirst: number;
  readonly largeLast: number;
  /** For staying with the last target. */
  readonly loyalty: number;
  /** In shots: how many to have on their way to a large rock, a medium one and a saucer. Spare ones may hit the pieces. */
  readonly shotsAtLarge: number;
  readonly shotsAtMedium: number;
  readonly shotsAtSaucer: number;
  /** In frames of flight: the longest shot to take with the last one in the magazine. */
  readonly lastShotRange: number;
}
