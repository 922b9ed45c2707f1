// Extensions and browser features add nodes to the game's DOM, and put their own in place of its text.
import type { Locator } from '@playwright/test';
import { expect } from './fixture.ts';
import { QUICK } from './screens.ts';
import { arcadeWith, test } from './site.ts';

/** As a page translator does it, here even where it is asked not to. */
function replaceText(root: Locator) {
  return root.evaluate((root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });
}

/** Plays to a signed score, with the text replaced at each turn, and sees that what is shown keeps up. */
async function playEdited(root: Locator, handle: string) {
  const page = root.page();
  const playUntil = async (condition: string) => {
    await replaceText(root);
    return page.evaluate(
      `{ while (!(${condition})) (window.advance ?? host.advance)(30); ${handle}.session.hud }`,
    ) as any;
  };
  await expect(root.locator('[data-part=stage]')).toHaveJSProperty('translate', false);
  await root.press('Enter');
  await page.keyboard.down('Space');
  const { score } = await playUntil(`${handle}.session.hud.score > 0`);
  await expect(root.locator('dd').first()).toHaveText(String(score).padStart(4, '0'));
  await playUntil(`${handle}.session.hud.lives === 1`);
  await expect(root.locator('[data-part=lives]')).toHaveText('Lives 1');
  await page.keyboard.up('Space');
  await playUntil(`${handle}.actor.getSnapshot().hasTag('initials')`);
  for (const key of ['j', 'o', 'e']) {
    await replaceText(root);
    await page.keyboard.press(key);
  }
  await expect(root.locator('b')).toHaveText(['J', 'O', 'E']);
  await page.keyboard.press('Enter');
  await expect(root.locator('bdi')).toHaveText('JOE');
}

test('the component keeps up when its text is replaced', async ({ arcade }) => {
  await arcade.open({ props: { ...QUICK, lives: 2, settings: { holdToFire: true } } });
  await playEdited(arcade.root, 'host.handle');
});

test('the element keeps up when its text is replaced', async ({ site }) => {
  await site.open(arcadeWith('game="invaders" lives="2" seed="0"'));
  await site.takeClock();
  await playEdited(site.root, 'game');
});

test('with nodes added to its shadow root before and after it loads, the element is one box', async ({
  site,
  page,
}) => {
  const addNodes = () =>
    page.evaluate(() => {
      for (const parent of [game.shadowRoot, ...game.shadowRoot.querySelectorAll('div')]) {
        parent.prepend(Object.assign(document.createElement('script'), { type: 'text/plain', text: 'Added' }));
      }
    });
  await site.visit(`<div class="tall"></div>${arcadeWith()}`);
  await addNodes();
  await page.evaluate(() => game.scrollIntoView());
  await site.drawn();
  await addNodes();
  await site.start();
  await site.steers();
  await expect(site.root).toHaveCount(1);
  expect(await page.locator('#game').boundingBox()).toMatchObject({ width: 535.5, height: 612 });
  expect(await site.root.innerText()).not.toMatch(/added/i);
});

test('an extension that reads our rules, as Dark Reader does, finds the values of their variables', async ({
  site,
}) => {
  await site.open(arcadeWith());
  const values = await site.root.evaluate((root) => {
    const within = (parent) => [...(parent.cssRules ?? [])].flatMap((rule) => [rule, ...within(rule)]);
    const styles = root
      .getRootNode()
      .adoptedStyleSheets.flatMap(within)
      .flatMap(({ style }) => style ?? []);
    return styles.flatMap((style) =>
      [...style].filter((name) => name.startsWith('--')).map((name) => style.getPropertyValue(name)),
    );
  });
  expect(values).toContain('var(--arcade-ink,#f4f6ff)');
  expect(values).not.toContain('initial');
});
