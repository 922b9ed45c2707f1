import { vi } from 'vitest';
import { createActor } from 'xstate';
import { boardOf } from '../../src/cabinet/board.ts';
import { createScoreboard } from '../../src/cabinet/scoreboard.ts';
import { Records } from '../../src/cabinet/storage.ts';

export const PREFIX = 'timecapsule-arcade:';

/** Like the real one, it has its keys as its own properties. */
export class FakeStorage {
  #full = false;

  constructor(items = {}) {
    Object.assign(this, items);
  }
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    if (this.#full) throw new DOMException('Full.', 'QuotaExceededError');
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
  setFull(full) {
    this.#full = full;
  }
}

/** A store that works, until a test says otherwise. */
export function fakeStore(entries: any[] = []) {
  return {
    entries,
    top: vi.fn(async (_table): Promise<any> => [...entries]),
    add: vi.fn(async (_table, { initials, score }, _result): Promise<any> => entries.push({ initials, score })),
  };
}

export const ten = (score: number) => Array.from({ length: 10 }, () => ({ initials: 'TOP', score }));

/** A scoreboard that shows the table of Invaders. */
export function openBoard(storage: any = new FakeStorage(), store?) {
  const { logic, admit } = createScoreboard(new Records(() => storage), () => store);
  const actor = createActor(logic).start();
  actor.send({ type: 'show', table: 'invaders', inFull: false });
  if (store) actor.send({ type: 'storeGiven' });
  const end = (...scores: number[]) => admit(actor, 'invaders', { scores } as any);
  const sign = (player: number, initials: string) => {
    actor.send({ type: 'draft', player, initials });
    actor.send({ type: 'sign', player });
  };
  const board = () => boardOf(actor.getSnapshot());
  return {
    actor,
    end,
    sign,
    play(initials: string, score: number) {
      for (const player of end(score)) sign(player, initials);
    },
    visit: () => actor.send({ type: 'show', table: 'invaders', inFull: true }),
    /** A star marks the last game's. */
    lines: () => board().entries.map(({ initials, score, fresh }) => `${initials} ${score}${fresh ? '*' : ''}`),
    offline: () => board().offline,
  };
}
