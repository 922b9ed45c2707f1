/** One bit for each button of the cabinet. Combine them with `|`: `Button.left | Button.fire`. */
export const Button = { left: 1, right: 2, fire: 4, thrust: 8, hyperspace: 16 } as const;

export type ButtonName = keyof typeof Button;

/** All that a player does in one frame, whether it comes from keys, a Driver or a recording. */
export type Buttons = number;

export const ALL_BUTTONS: Buttons = 31;
