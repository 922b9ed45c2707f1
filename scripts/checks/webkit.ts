// Plays the element in WebKitGTK under a strict CSP, from attract mode to a signed high score.
import { deepStrictEqual } from 'node:assert';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { HOSTS, inHost } from '../helpers/in-host.ts';
import { serveFolder } from '../helpers/serve-folder.ts';
import { press, type Tab, until, untilDrawn } from '../helpers/tab.ts';
import { inWebKitTab } from '../helpers/webkit.ts';

async function play(tab: Tab, url: string): Promise<void> {
  await tab.open(url);
  await until(tab, `game.phase === 'attract' && find('[data-renderer]') !== null`);
  await tab.read('game.focus()');
  await press(tab, 'Enter');
  await until(tab, `game.phase === 'playing'`);
  await untilDrawn(tab);

  await press(tab, 'p');
  await until(tab, `game.phase === 'paused'`);
  await press(tab, 'p');
  for (const key of ['ArrowRight', ' '] as const) await tab.keyDown(key);
  await until(
    tab,
    `game.session.hud.score > 0 && game.session.flyers().some(({ kind, x }) => kind === 'player' && x > 40)`,
  );
  for (const key of ['ArrowRight', ' '] as const) await tab.keyUp(key);
  await tab.read('hurry()');
  await until(tab, `find('[data-screen=initials]') !== null`);
  for (const key of ['w', 'e', 'b', 'Enter'] as const) await press(tab, key);
  await until(tab, `game.highScore === result.score && /WEB/.test(find('li')?.textContent)`);
  deepStrictEqual(await tab.read('complaints'), []);
  const renderer = await tab.read(`find('[data-renderer]').dataset.renderer`);
  console.log(
    `✓ a whole game plays in ${tab.browser}: drawn with ${renderer}, and scored ${await tab.read('result.score')}`,
  );
}

await inHost('whole-game', async (project) => {
  cpSync(join(HOSTS, 'readme/public/listen.js'), join(project, 'listen.js'));
  const site = await serveFolder(project, { 'content-security-policy': "default-src 'self'" });
  await inWebKitTab((tab) => play(tab, site.url)).finally(site.close);
});
