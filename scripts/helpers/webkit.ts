import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Key, Tab } from './tab.ts';
import { expect, PATIENCE } from './visitor.ts';

/** WebDriver's codes for keys that are not letters. */
const CODES: Partial<Record<Key, string>> = { Enter: '\uE006', ArrowRight: '\uE014' };

interface Opened {
  readonly sessionId: string;
  readonly capabilities: { readonly browserVersion: string };
}

/** Lends a tab of WebKitGTK to `use`. It needs WebKitWebDriver and a display. */
export async function inWebKitTab(use: (tab: Tab) => Promise<void>): Promise<void> {
  const port = await sparePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });

  async function send<T>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<T> {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    await once(driver, 'spawn');
    await expect(() => send('status')).toPass({ timeout: PATIENCE });
    const { sessionId, capabilities } = await send<Opened>('session', { capabilities: {} });
    const session = `session/${sessionId}`;
    const act = (type: string, ...actions: object[]): Promise<void> =>
      send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
    try {
      await use({
        browser: `WebKitGTK ${capabilities.browserVersion}`,
        open: (url) => send(`${session}/url`, { url }),
        read: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
        click: (x, y) =>
          act(
            'pointer',
            { type: 'pointerMove', x, y },
            { type: 'pointerDown', button: 0 },
            { type: 'pointerUp', button: 0 },
          ),
        keyDown: (key) => act('key', { type: 'keyDown', value: CODES[key] ?? key }),
        keyUp: (key) => act('key', { type: 'keyUp', value: CODES[key] ?? key }),
        screenshot: async () => Buffer.from(await send<string>(`${session}/screenshot`), 'base64'),
      });
    } finally {
      await send(session, undefined, 'DELETE');
    }
  } finally {
    driver.kill();
  }
}

/** The driver cannot choose a free port, so it takes one that has just been given up. */
async function sparePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
