import type { Entry, Receipt, Today } from '../campaign.ts';

const TRIES = 8;
const PATIENCE_MS = 15_000;

/** The server has said no, and would say so again. */
export class Refused extends Error {}

export async function fetchToday(): Promise<Today> {
  const response = await fetch('/api/today', { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`The board answered ${response.status}.`);
  return response.json();
}

/** Tries again while the server is busy or away. The entry's id makes that safe. */
export async function post(entry: Entry, onWait: () => void): Promise<Receipt> {
  for (let tried = 1; ; tried++) {
    const response = await fetch('/api/scores', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(entry),
      keepalive: true,
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => undefined);
    if (response?.ok) return response.json();
    if (response && response.status < 500 && response.status !== 429)
      throw new Refused((await response.json()).message);
    if (tried === TRIES) throw new Error('The board cannot be reached.');

    onWait();
    // Chance keeps a crowd from coming back together.
    const seconds = (Number(response?.headers.get('retry-after')) || tried) + Math.random() * tried;
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
}
