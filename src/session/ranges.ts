/** The lowest and the highest value of each option of a game. They are whole numbers. */
export const RANGES = { seed: [0, 0xffff_ffff], players: [1, 2], lives: [1, 99], wave: [1, 999] } as const;
