import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import rateLimit from '@fastify/rate-limit';
import serveFiles from '@fastify/static';
import Fastify from 'fastify';
import { Piscina } from 'piscina';
import { type Entry, GAME, LONGEST_NAME, PRIZE_SCORE, ROUND, type Today } from '../campaign.ts';
import { openBoard } from './board.ts';
import type verify from './verify.js';

const { HOST = '127.0.0.1', PORT = '3000', DATABASE = 'scores.db', POSTS_A_MINUTE = '20', TRUST_PROXY } = process.env;

/** A round begun before midnight still counts for its own day, if it arrives this soon after. */
const GRACE_MS = 10 * 60_000;
const FRAMES = ROUND.timeLimit * 60;
/** Room for buttons that do not compress at all, and for the rest of an entry. */
const MOST_BYTES = 2 * FRAMES + 1000;
/** With more runs than this waiting for a worker, a visitor is asked to come back. */
const MOST_WAITING = 64;

const ENTRY = {
  type: 'object',
  required: ['id', 'name', 'run'],
  properties: {
    id: { type: 'string', pattern: '^[\\w-]{16,64}$' },
    // Something to see, and no control characters. It is stored as it comes, and the page shows it as text.
    name: { type: 'string', maxLength: LONGEST_NAME, pattern: '^(?=.*[^\\s\\p{C}])\\P{Cc}+$' },
    run: { type: 'string' },
  },
};

const board = await openBoard(DATABASE);
const workers = new Piscina<Parameters<typeof verify>[0], Awaited<ReturnType<typeof verify>>>({
  filename: new URL('verify.js', import.meta.url).href,
  execArgv: [],
  minThreads: 1,
  maxThreads: Math.max(1, availableParallelism() - 1),
  idleTimeout: 60_000,
});
const app = Fastify({
  bodyLimit: MOST_BYTES,
  requestTimeout: 10_000,
  trustProxy: TRUST_PROXY ?? false,
  logger: { level: 'warn' },
});
await app.register(rateLimit, { global: false });
await app.register(serveFiles, { root: fileURLToPath(new URL('../dist', import.meta.url)) });

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);
const perMinute = (max: number) => ({ rateLimit: { max, timeWindow: 60_000 } });

app.get('/api/today', { config: perMinute(600) }, async (): Promise<Today> => {
  const day = dayAt(Date.now());
  return { day, seed: await board.seedOf(day), lines: await board.top(day) };
});

app.post<{ Body: Entry }>(
  '/api/scores',
  { schema: { body: ENTRY }, config: perMinute(Number(POSTS_A_MINUTE)) },
  async ({ body }, reply) => {
    const refuse = (status: number, reason: string, message: string) => reply.code(status).send({ reason, message });
    const now = Date.now();

    // The answer to an earlier try may have been lost.
    const earlier = await board.receiptFor(body);
    if (earlier) return earlier;

    if (workers.queueSize >= MOST_WAITING) {
      reply.header('retry-after', 1);
      return refuse(503, 'busy', 'Many scores are being checked. Try again in a moment.');
    }
    const played = await workers.run({ run: body.run, maxFrames: FRAMES });
    if ('reason' in played) return refuse(played.reason === 'tooLong' ? 413 : 422, played.reason, played.message);

    const { seed, ...options } = played.options;
    if (played.game !== GAME || !isDeepStrictEqual(options, ROUND)) {
      return refuse(422, 'otherRound', 'This run was not played by the rules of the daily round.');
    }
    const day = await openDayWith(seed, now);
    if (!day) return refuse(410, 'stale', 'This run is not of today’s round. Play again for a place on the board.');
    const { score, fingerprint } = played;
    if (score === 0) return refuse(422, 'noScore', 'It takes at least one hit to get on the board.');

    const prize = score >= PRIZE_SCORE ? `POP-${randomBytes(5).toString('hex').toUpperCase()}` : null;
    await board.add({ id: body.id, name: body.name.trim(), run: body.run, day, score, fingerprint, prize });
    const receipt = await board.receiptFor(body);
    return receipt ? reply.code(201).send(receipt) : refuse(409, 'repeated', 'This very game has been entered before.');
  },
);

async function openDayWith(seed: number, now: number): Promise<string | undefined> {
  for (const day of new Set([dayAt(now), dayAt(now - GRACE_MS)])) {
    if (seed === (await board.seedOf(day))) return day;
  }
  return undefined;
}

// Requests under way are answered first.
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, async () => {
    await app.close();
    await workers.destroy();
    board.close();
  });
}

console.log(`Play at ${await app.listen({ host: HOST, port: Number(PORT) })}`);
