// Plays the element in WebKitGTK, from attract mode to a signed high score. It needs WebKitWebDriver and a display.
import { deepStrictEqual, ok } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp, { type Region } from 'sharp';
import { installPacked } from '../helpers/install-packed.ts';
import { serveFolder } from '../helpers/serve-folder.ts';
import { expect, litPixels, PATIENCE } from '../helpers/visitor.ts';

/** WebDriver's codes for keys. */
const KEY = { enter: '\uE006', right: '\uE014', space: ' ' };

const PAGE = `<!doctype html>
  <script src="listen.js"></script>
  <script type="module" src="node_modules/timecapsule-arcade/dist/element/index.js"></script>
  <timecapsule-arcade id="game" game="invaders" lives="9" seed="0"></timecapsule-arcade>`;

/** This driver has no log to ask for, so the page keeps its own. */
const LISTEN = `
  window.complaints = [];
  for (const level of ['error', 'warn']) console[level] = (...parts) => complaints.push(parts.join(' '));
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    addEventListener(type, (event) => complaints.push(String(event.message ?? event.reason ?? event.violatedDirective)), true);
  }
  addEventListener('gameover', ({ detail }) => (window.result = detail));
  window.hurry = () => {
    let pass;
    game.clock = { run: (onFrames) => ((pass = onFrames), () => {}) };
    while (game.phase !== 'gameOver') pass(120);
    game.clock = undefined;
  };
  window.find = (selector) => game.shadowRoot?.querySelector(selector);`;

const installed = installPacked();
writeFileSync(join(installed.folder, 'index.html'), PAGE);
writeFileSync(join(installed.folder, 'listen.js'), LISTEN);
const site = await serveFolder(installed.folder, { 'content-security-policy': "default-src 'self'" });
// The driver cannot choose a free port, so it takes one that has just been given up.
const spare = await serveFolder(installed.folder);
spare.close();
const driver = spawn('WebKitWebDriver', [`--port=${new URL(spare.url).port}`], { stdio: 'ignore' });

async function send<T>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<T> {
  const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE) };
  const response = await fetch(spare.url + path, request);
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
  return value;
}

async function playIn(session: string): Promise<string> {
  const read = <T>(code: string): Promise<T> => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] });
  const until = (code: string): Promise<void> => expect.poll(() => read(code), { message: code }).toBeTruthy();
  const keys = (type: string, ...values: string[]): Promise<void> =>
    send(`${session}/actions`, {
      actions: [{ type: 'key', id: 'keyboard', actions: values.map((value) => ({ type, value })) }],
    });
  const press = (key: string): Promise<void> => keys('keyDown', key).then(() => keys('keyUp', key));

  await send(`${session}/url`, { url: site.url });
  await until(`game.phase === 'attract' && find('[data-renderer]') !== null`);
  await read('game.focus()');
  await press(KEY.enter);
  await until(`game.phase === 'playing'`);

  // This driver's picture of an element loses its top, so the field is cut from one of the page.
  const box = await read<Region>(
    '{ left: game.offsetLeft, top: game.offsetTop, width: game.offsetWidth, height: game.offsetHeight }',
  );
  const screen = Buffer.from(await send<string>(`${session}/screenshot`), 'base64');
  const picture = await sharp(screen).extract(box).toBuffer();
  ok((await litPixels(picture)) > 100, 'The field is blank.');

  await press('p');
  await until(`game.phase === 'paused'`);
  await press('p');
  await keys('keyDown', KEY.right, KEY.space);
  await until(`game.session.hud.score > 0 && game.session.flyers().some(({ kind, x }) => kind === 'player' && x > 40)`);
  await keys('keyUp', KEY.right, KEY.space);
  await read('hurry()');
  await until(`find('[data-screen=initials]') !== null`);
  for (const key of ['w', 'e', 'b', KEY.enter]) await press(key);
  await until(`game.highScore === result.score && /WEB/.test(find('li')?.textContent)`);
  deepStrictEqual(await read('complaints'), []);
  const renderer = await read<string>(`find('[data-renderer]').dataset.renderer`);
  return `drawn with ${renderer}, and scored ${await read('result.score')}`;
}

try {
  await once(driver, 'spawn');
  await expect(() => send('status')).toPass({ timeout: PATIENCE });
  type Opened = { sessionId: string; capabilities: { browserVersion: string } };
  const { sessionId, capabilities } = await send<Opened>('session', { capabilities: {} });
  try {
    console.log(
      `✓ a whole game plays in WebKitGTK ${capabilities.browserVersion}: ${await playIn(`session/${sessionId}`)}`,
    );
  } finally {
    await send(`session/${sessionId}`, undefined, 'DELETE');
  }
} finally {
  driver.kill();
  site.close();
  installed.remove();
}
