// Builds examples/leaderboard against the packed package, plays it in Chromium, and sends its server bad runs and a crowd.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { type Entry, GAME, PRIZE_SCORE, type Receipt, ROUND, type Today } from '../../examples/leaderboard/campaign.ts';
import { Button, createDriver, createSession, encodeRun, type GameOptions } from '../../src/engine.ts';
import { CHECKOUT, installProject, inTemporaryFolder, pack } from '../helpers/install-packed.ts';
import { run } from '../helpers/run.ts';
import { arcadeIn, expect, visit } from '../helpers/visitor.ts';

const FRAMES = ROUND.timeLimit * 60;
const NAME = '<b>Zoë</b> 小林';
const CROWD = 200;
/** Chromium logs the status of the answer that the check makes up. */
const BUSY = /status of 503 .*\/api\/scores\)$/;

/** After `hold()`, frames pass only in `hurry(tape)`, which presses the keys for each. */
const HURRY = `{
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  const waiting = new Map();
  window.hold = () => {
    let last = 1e9;
    window.requestAnimationFrame = (callback) => (waiting.set(++last, callback), last);
    window.cancelAnimationFrame = (id) => waiting.delete(id) || cancel(id);
  };
  window.hurry = (tape) => {
    const keys = { ArrowLeft: ${Button.left}, ArrowRight: ${Button.right}, Space: ${Button.fire} };
    const root = document.querySelector('[data-phase]');
    // After a long gap the game takes just one frame, however long ago its last real one was.
    const began = performance.now() + 1000;
    tape.forEach((held, frame) => {
      for (const [code, button] of Object.entries(keys)) {
        if ((held ^ tape[frame - 1]) & button) root.dispatchEvent(new KeyboardEvent(held & button ? 'keydown' : 'keyup', { code }));
      }
      // Frames with the same keys pass together, and are drawn once.
      if (frame % 10 > 0 && held === tape[frame + 1]) return;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(began + (frame * 1000) / 60);
    });
    window.requestAnimationFrame = request;
    for (const callback of waiting.values()) request(callback);
  };
}`;

let origin = '';

await inTemporaryFolder(async (folder) => {
  const filter = (path: string): boolean => !/^(node_modules|dist|scores\.db.*)$/.test(basename(path));
  cpSync(join(CHECKOUT, 'examples/leaderboard'), folder, { recursive: true, filter });
  const project = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  delete project.dependencies['timecapsule-arcade'];
  installProject(pack(), folder, project);
  run(folder, 'npm', 'run', 'types');
  run(folder, 'npm', 'run', 'build');

  const { before, stored } = await withServer(folder, '2030-05-01T12:00Z', '100000', async () => {
    await visit(playInBrowser, BUSY);
    console.log('✓ a browser plays, retries, wins a code, and watches and races its line');
    await sendBadRuns();
    console.log('✓ each bad run gets its own 4xx, and changes nothing');
    return { stored: await sendCrowd(), before: await today() };
  });

  await withServer(folder, '2030-05-01T23:50Z', '100000', async () => {
    assert.deepEqual(await today(), before);
    assert(before.lines.some(({ name }) => name === NAME));
    for (const { entry, receipt } of stored) {
      const { status, body } = await post(entry);
      assert.deepEqual([status, body.number, body.prize], [200, receipt.number, receipt.prize]);
    }
    console.log('✓ the seed and every score outlive a killed server');
  });

  await withServer(folder, '2030-05-02T00:01Z', '100000', async () => {
    const late = await post(await entryOf(before.seed, mash('late')));
    assert.deepEqual([late.status, late.body.day], [201, '2030-05-01']);
    const { seed, lines } = await today();
    assert.notEqual(seed, before.seed);
    assert.deepEqual(lines, []);
    console.log('✓ a round that straddles midnight counts for its own day');
  });

  await withServer(folder, '2030-05-02T00:11Z', '1', async () => {
    const entry = await entryOf(before.seed, mash('too late'));
    assert.equal((await post(entry)).status, 410);
    const again = await post(entry);
    assert.equal(again.status, 429);
    assert(again.retryAfter > 0);
    console.log('✓ yesterday’s round closes, and the rate is limited');
  });
});

/** Runs the server with its clock set to `time`, so that no real midnight falls in the check. It ends as in a crash. */
async function withServer<T>(cwd: string, time: string, rate: string, use: () => Promise<T>): Promise<T> {
  const clock = `data:text/javascript,const { now } = Date; Date.now = () => now() + ${Date.parse(time) - Date.now()};`;
  const server = spawn(process.execPath, ['--import', clock, '--import', 'tsx', 'server/main.ts'], {
    cwd,
    env: { PATH: process.env.PATH, PORT: '0', POSTS_A_MINUTE: rate },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), exited]);
    origin = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0] ?? assert.fail(`The server did not start: ${line}`);
    return await use();
  } finally {
    server.kill('SIGKILL');
    await exited;
  }
}

async function playInBrowser(page: Page): Promise<void> {
  const root = arcadeIn(page);
  const dialog = page.getByRole('dialog');
  const { tape, score } = playWell((await today()).seed);
  assert(score >= PRIZE_SCORE);
  const playAfter = async (button: string, buttons: number[]): Promise<void> => {
    await page.evaluate('hold()');
    await page.getByRole('button', { name: button }).click();
    await expect(root).toHaveAttribute('data-phase', 'respawning');
    await expect(root).toBeFocused();
    await page.evaluate(`hurry([${buttons}])`);
  };

  await page.addInitScript(HURRY);
  await page.goto(origin);
  await expect(root).toHaveAttribute('data-renderer');
  await playAfter('Play today’s round', tape);
  await expect(dialog.getByRole('heading')).toHaveText(`${score} points`);

  await page.route('**/api/scores', (route) => route.fulfill({ status: 503, headers: { 'retry-after': '1' } }), {
    times: 1,
  });
  await dialog.getByRole('textbox').fill(NAME);
  await dialog.getByRole('button', { name: 'Post my score' }).click();
  await expect(dialog.locator('code')).toHaveText(/^POP-\w{10}$/);
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(page.locator('.board li')).toHaveText([`${NAME}${score}WatchRace`]);

  await page.getByRole('button', { name: `Watch ${NAME}` }).click();
  await expect(root).toHaveAttribute('data-phase', 'replay');
  await playAfter(`Race ${NAME}`, Array(FRAMES).fill(0));
  await expect(dialog).toContainText(`You did not beat ${NAME}, who has ${score}.`);

  await dialog.getByRole('button', { name: 'Done' }).click();
  await root.getByRole('button', { name: 'Menu' }).click();
  // Nobody is asked for a name after a score of 0, so player 1 scores.
  await playAfter('2 players', [...mash('for two').slice(0, FRAMES / 2), ...Array(3 * FRAMES).fill(0)]);
  await expect(dialog.getByRole('heading')).toHaveText(/^[1-9]\d* points$/);
  await expect(dialog).toContainText('A game for two is just for fun.');
  await expect(dialog.getByRole('textbox')).toHaveCount(0);
}

async function sendBadRuns(): Promise<void> {
  const before = await today();
  const { seed, lines } = before;
  const tape = mash('bad');
  const good = await entryOf(seed, tape);
  const { tape: listed } = playWell(seed);
  const withIdleButton = listed.map((held) => held | Button.thrust);
  const cases: [what: string, body: object | string, status: number, reason?: string][] = [
    ['not JSON', '{', 400],
    ['a blank name', { ...good, name: '  ' }, 400],
    ['a long name', { ...good, name: 'x'.repeat(33) }, 400],
    ['not a run', { ...good, run: 'hello' }, 422, 'notARun'],
    ['edited', { ...good, run: good.run.replace('lives3', 'lives9') }, 422, 'altered'],
    ['cut short', { ...good, run: good.run.slice(0, -20) }, 422, 'cutShort'],
    ['unfinished', await entryOf(seed, tape.slice(0, 100)), 422, 'unfinished'],
    ['more lives', await entryOf(seed, tape, { lives: 9 }), 422, 'otherRound'],
    ['a goal', await entryOf(seed, tape, { goal: 99_999 }), 422, 'otherRound'],
    ['another game', await entryOf(seed, tape, {}, 'asteroids'), 422, 'otherRound'],
    ['no score', await entryOf(seed, Array(FRAMES).fill(0)), 422, 'noScore'],
    ['another seed', await entryOf((seed + 1) % 2 ** 32, tape), 410, 'stale'],
    ['copied from the board', { ...good, run: lines[0]?.run }, 409, 'repeated'],
    ['copied and disguised', await entryOf(seed, withIdleButton), 409, 'repeated'],
    ['too many frames', await entryOf(seed, Array(100 * FRAMES).fill(0)), 413, 'tooLong'],
    ['too many bytes', { ...good, run: 'A'.repeat(10_000) }, 413],
  ];
  for (const [what, sent, expected, reason] of cases) {
    const { status, body } = await post(sent);
    assert.deepEqual([what, status, body.reason, typeof body.message], [what, expected, reason, 'string']);
  }
  assert.deepEqual(await today(), before);

  const { status, body } = await post({ ...(await entryOf(seed, oneShot(seed))), score: 99_999 });
  assert.deepEqual([status, body.score < PRIZE_SCORE, body.prize], [201, true, null], 'a claimed score is ignored');
}

/** Each sends until it is stored, and waits as long as it is told to. */
async function sendCrowd(): Promise<{ entry: Entry; receipt: Receipt }[]> {
  const { seed } = await today();
  const entries = await Promise.all(Array.from({ length: CROWD }, (_, index) => entryOf(seed, mash(`${index}`))));
  const began = performance.now();
  let atOnce = 0;
  const stored = await Promise.all(
    entries.map(async (entry) => {
      for (let tried = 0; ; tried++) {
        const { status, body, retryAfter } = await post(entry);
        if (status === 201) {
          if (tried === 0) atOnce++;
          return { entry, receipt: body };
        }
        assert(status === 503 && retryAfter > 0, `${status} ${body.message}`);
        await sleep(retryAfter * 1000);
      }
    }),
  );
  assert.equal(new Set(stored.map(({ receipt }) => receipt.number)).size, CROWD);
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  console.log(`✓ ${CROWD} at once are stored in ${seconds} s: ${atOnce} at the first try, and the rest on a retry`);
  return stored;
}

async function today(): Promise<Today> {
  return (await fetch(`${origin}/api/today`)).json();
}

async function post(sent: object | string) {
  const response = await fetch(`${origin}/api/scores`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: typeof sent === 'string' ? sent : JSON.stringify(sent),
  });
  const body: Receipt & { reason?: string; message?: string } = await response.json();
  return { status: response.status, body, retryAfter: Number(response.headers.get('retry-after')) };
}

async function entryOf(
  seed: number,
  buttons: number[],
  changes: Partial<GameOptions> = {},
  game = GAME,
): Promise<Entry> {
  const options = { ...ROUND, seed, ...changes };
  return { id: randomUUID(), name: 'Masher', run: await encodeRun({ game, options, buttons }) };
}

/** The ace's round. It only taps Fire, so that the page's hold to fire changes nothing. */
function playWell(seed: number): { tape: number[]; score: number } {
  const session = createSession({ game: GAME, ...ROUND, seed });
  const driver = createDriver(GAME, 'ace');
  const tape: number[] = [];
  while (session.phase !== 'gameOver') {
    tape.push(driver(session) & ~((tape.at(-1) ?? 0) & Button.fire));
    session.step(tape.at(-1));
  }
  return { tape, score: session.hud.score };
}

/** The ace's first hit, and then nothing. */
function oneShot(seed: number): number[] {
  const session = createSession({ game: GAME, ...ROUND, seed });
  const { tape } = playWell(seed);
  while (session.hud.score === 0) session.step(tape[session.frame]);
  return Array.from({ length: FRAMES }, (_, frame) => (frame < session.frame ? (tape[frame] ?? 0) : 0));
}

/** A round of wandering and firing, which is another for each `label`. */
function mash(label: string): number[] {
  const moves = createHash('shake256', { outputLength: FRAMES / 10 })
    .update(label)
    .digest();
  const ways = [Button.left, Button.right, Button.right, 0];
  return [...moves].flatMap((move) => {
    const way = ways[move % ways.length] ?? 0;
    return [way | Button.fire, ...Array<number>(9).fill(way)];
  });
}
