/** The ace's judgment. Each is in frames: how long a wait the thing is worth. */
export interface Weights {
  /** For a kill in the lowest row, as against the row above. */
  readonly lowRow: number;
  /** More for a kill that is close to the cannon's own height, by the square of how close. */
  readonly urgency: number;
  /** For a kill in the outermost column that the rack is heading towards, and in the other. */
  readonly leadingColumn: number;
  readonly trailingColumn: number;
  /** For a kill that is further to the left, across the whole field. */
  readonly leftFirst: number;
  /** Against a shot that must first dig through a shield, and for each pixel in its way. */
  readonly digging: number;
  readonly diggingDepth: number;
  /** Against each frame in a place where a shot from a low invader could not be dodged, or could just be. */
  readonly fearOfAmbush: number;
  readonly uneaseUnderLow: number;
  /** Against standing next to a shot as it passes. */
  readonly elbowRoom: number;
  /** Against trusting a shield to stop a shot. */
  readonly doubtOfCover: number;
}
