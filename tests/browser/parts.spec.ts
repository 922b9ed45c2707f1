import { readFileSync } from 'node:fs';
import { PARTS } from '../../src/components/overlay/part.tsx';
import { expect, test } from './fixture.ts';
import { RUNS } from './sample-runs.ts';
import { QUICK, tour } from './screens.ts';

test.use({ hasTouch: true });

test('every part is documented, and takes its look from a plain selector', async ({ arcade }) => {
  const css = PARTS.map((name) => `[data-part="${name}"] { color: rgb(1, 2, 3); cursor: help }`).join('');
  const seen = new Set();
  const look = async () => {
    const parts = await arcade.root.locator('[data-part]').evaluateAll((all) =>
      all.map((part: HTMLElement) => {
        const { color, cursor } = getComputedStyle(part);
        return { name: part.dataset.part, part: part.getAttribute('part'), color, cursor };
      }),
    );
    expect(parts).toEqual(parts.map(({ name }) => ({ name, part: name, color: 'rgb(1, 2, 3)', cursor: 'help' })));
    for (const { name } of parts) seen.add(name);
  };
  await arcade.open({ css, props: { ...QUICK, lives: 1, settings: { sound: false } } });
  await tour(arcade, look);

  await arcade.page.evaluate(() => {
    const down = () => Promise.reject(new Error('Down.'));
    host.render({ props: { renderer: 'canvas', players: 2, scores: { top: down, add: down } } });
    host.handle.quit();
  });
  await arcade.root.locator('[data-part="games"]').waitFor();
  await look();
  await arcade.button('Menu').tap();
  await arcade.button('High scores').tap();
  await look();
  await arcade.page.evaluate(() => host.handle.start());
  await arcade.root.locator('[data-part="touch"]').waitFor();
  await look();
  await arcade.render({ props: { ...QUICK, replay: RUNS.invaders.run, share: '#{run}' } });
  await arcade.root.locator('[data-part="scrubber"]').waitFor();
  await look();
  await arcade.button('Share').tap();
  await arcade.button('Copy').waitFor();
  await look();
  await arcade.render({ props: { lives: 0 } });
  await look();

  expect(seen).toEqual(new Set(PARTS));
  const docs = readFileSync('docs/looks.md', 'utf8');
  expect(PARTS.filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
});
