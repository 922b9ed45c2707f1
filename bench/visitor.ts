import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Variant } from './cases.ts';

const BEAT_MS = 250;
/** Long enough to cross most of the field, and so to meet something to shoot. */
const BEATS_A_MOVE = 10;

/** Starts a game from the keyboard, and waits until the player is on the field. */
export async function startGame(page: Page, renderer: Variant['renderer']): Promise<void> {
  await page.locator(`[data-phase="attract"][data-renderer="${renderer}"]`).press('Enter');
  await page.locator('[data-phase="playing"]').waitFor();
}

/** Steers and fires with real key events. Each call of the function that it returns carries on from the last. */
export function createVisitor({ keyboard }: Page, moves: readonly string[]): (ms: number) => Promise<void> {
  let beat = 0;
  return async (ms) => {
    const end = performance.now() + ms;
    let held: string | undefined;
    while (performance.now() < end) {
      const rest = sleep(BEAT_MS);
      const move = moves[Math.floor(beat++ / BEATS_A_MOVE) % moves.length] as string;
      if (move !== held) {
        if (held) await keyboard.up(held);
        await keyboard.down(move);
        held = move;
      }
      await keyboard.press('Space', { delay: BEAT_MS / 3 });
      await rest;
    }
    if (held) await keyboard.up(held);
  };
}
