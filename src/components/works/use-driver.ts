import { useLayoutEffect } from 'react';
import type { Cabinet } from '../../cabinet/cabinet.ts';
import type { Driver } from '../../core/driver.ts';
import type { Game } from '../../core/game.ts';
import { invalid } from '../../core/validate.ts';
import type { Setup } from './setup.ts';

/** Puts a Driver at the demo's controls. The rookie plays while an ace is loading, and on if it fails to. */
export function useDriver(cabinet: Cabinet, driver: Setup['driver']): void {
  useLayoutEffect(() => {
    if (driver !== 'ace') {
      cabinet.hire((game) => (driver === 'rookie' ? game.rookie() : driver));
      return;
    }
    let cancelled = false;
    const hireAces = async (): Promise<void> => {
      const makers = await Promise.all(cabinet.games.map(loadAce));
      if (!cancelled) cabinet.hire((game) => (makers[cabinet.games.indexOf(game)] ?? game.rookie)());
    };
    hireAces().catch((error: unknown) => cancelled || cabinet.fail(error));
    return () => {
      cancelled = true;
    };
  }, [cabinet, driver]);
}

function loadAce({ id, ace, rookie }: Game): Promise<() => Driver> {
  if (!ace) throw invalid('driver', `"rookie" or a function, since ${id} has no ace`, 'ace');
  return ace().catch(() => rookie);
}
