import { readFileSync } from 'node:fs';

const samples: { game: string; frames: number; scores: number[]; run: string }[] = JSON.parse(
  readFileSync(new URL('../runs/format-1.json', import.meta.url), 'utf8'),
);

/** A game for one of each, with three lives, of about three minutes. */
export const RUNS = {
  invaders: samples.find(({ game }) => game === 'invaders'),
  asteroids: samples.find(({ game }) => game === 'asteroids'),
};
