import { Button, type Buttons, type Driver, type FlyerView } from '../../core/index.ts';
import { BARREL, LEFTMOST, RIGHTMOST } from './cannon.ts';

/** While one of these shows, the gun does not read its button. */
const GUN_BUSY = new Set(['playerShot', 'playerShotBurst', 'invaderExplosion']);

/** Jeffries's Driver. It goes to the nearest invader that is clear of the shields and fires when it can. It never dodges. */
export function createRookie(): Driver {
  let pressed = false;
  return (view) => {
    const flyers = view.flyers();
    const cannon = flyers.find(({ kind }) => kind === 'player');
    // Holding the button fires only once, so it taps.
    pressed = !pressed && cannon !== undefined && !flyers.some(({ kind }) => GUN_BUSY.has(kind));
    return cannon ? steer(cannon.x + BARREL, flyers) | (pressed ? Button.fire : 0) : 0;
  };
}

function steer(barrel: number, flyers: readonly FlyerView[]): Buttons {
  const shields = flyers.filter(({ kind }) => kind === 'shield');
  let nearest: number | undefined;
  for (const { kind, x, width } of flyers) {
    const middle = x + width / 2;
    if (kind !== 'invader' || middle < LEFTMOST + BARREL || middle > RIGHTMOST + BARREL) continue;
    if (shields.some((shield) => middle >= shield.x && middle < shield.x + shield.width)) continue;
    if (nearest === undefined || Math.abs(middle - barrel) < Math.abs(nearest - barrel)) nearest = middle;
  }
  if (nearest === undefined || Math.abs(nearest - barrel) < 1) return 0;
  return nearest > barrel ? Button.right : Button.left;
}
