import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Case } from './cases.ts';

const BEAT_MS = 250;
/** Long enough to cross most of the field, and so to meet something to shoot. */
const BEATS_A_MOVE = 10;

/** Waits for the demo's first picture, as a passer-by sees it. */
export async function passBy(page: Page): Promise<void> {
  await page.locator('[data-phase="attract"][data-renderer]').first().waitFor();
}

/** Reaches for each game on the page, and waits until the demo is drawn by the renderer that is to be measured. */
export async function seeDemo(page: Page, { renderer }: Pick<Case, 'renderer'>): Promise<void> {
  await passBy(page);
  for (const root of await page.locator('[data-phase]').all()) {
    await root.and(page.locator('[data-renderer]')).dispatchEvent('pointerover');
  }
  await page.locator(`[data-phase="attract"][data-renderer="${renderer}"]`).first().waitFor();
}

/** Starts a game from the keyboard, and waits until the player is on the field. When it ends, another starts. */
export async function startGame(page: Page, each: Case): Promise<void> {
  await seeDemo(page, each);
  await page.locator('[data-phase]').press('Enter');
  await page.locator('[data-phase="playing"]').waitFor();
  await page.evaluate(() => {
    const { arcade } = window;
    arcade.subscribe(() => arcade.phase === 'gameOver' && queueMicrotask(arcade.restart));
  });
}

/** Fails unless a game is under way, on the renderer that it should have. */
export async function expectPlay(page: Page, { name, renderer }: Case): Promise<void> {
  const root = page.locator(`[data-renderer="${renderer}"]:not([data-phase="attract"], [data-phase="paused"])`);
  if ((await root.count()) === 0) throw new Error(`${name} is not being played.`);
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
