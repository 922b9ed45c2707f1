import { expect, test } from './fixture.ts';

test('far down a page it holds its space, and loads only as it nears the viewport, and three only on a reach', async ({
  arcade,
  page,
}) => {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));

  // A clock of the host's own would load it at once.
  await arcade.visit({ props: null, realClock: true, before: '<div style="height: 3000px"></div>' });
  const hostOwn = [...requests];
  await arcade.render({ props: {} });
  await arcade.painted();
  expect(await arcade.phase()).toBe('loading');
  expect(requests).toEqual(hostOwn);
  const downloaded = async () => (await Promise.all(responses.map((response) => response.text()))).join();
  const heavy = ['THREE.WebGLRenderer', 'xstate.init', 'saucerExplosion', 'tca-overlay'];
  const shell = await downloaded();
  expect(heavy.filter((mark) => shell.includes(mark))).toEqual([]);

  const measure = () =>
    arcade.root.evaluate((root) => {
      const { x, y, width, height } = root.getBoundingClientRect();
      return { x, y: y + scrollY, width, height, page: document.body.scrollHeight };
    });
  const held = await measure();
  expect(held.width / held.height).toBeCloseTo(224 / 256);

  await page.evaluate(() => scrollTo(0, 3000 - innerHeight - 100));
  await arcade.drawn();
  await expect(arcade.root).not.toBeInViewport();
  expect(await measure()).toEqual(held);
  const forPasserBy = await downloaded();
  expect(heavy.filter((mark) => forPasserBy.includes(mark))).toEqual(heavy.slice(1));

  await arcade.root.hover();
  await expect(arcade.root).toHaveAttribute('data-renderer', 'webgl');
  expect(await downloaded()).toContain(heavy[0]);
});

for (const file of ['cabinet-view', 'invaders']) {
  test(`offline as ${file} loads, it says so in plain words, and a click tries again`, async ({
    arcade,
    page,
    complaints,
  }) => {
    await page.route(`**/${file}*`, (route) => route.abort('internetdisconnected'));
    await arcade.visit();
    await expect(arcade.root.getByRole('alert')).toHaveText('The game did not load. Try again, or reload the page.');
    expect(await arcade.calls('onError')).toHaveLength(1);
    await page.unrouteAll();
    await arcade.root.click();
    await arcade.drawn();
    await arcade.start();
    expect(new Set(complaints.splice(0))).toEqual(new Set(['Failed to load resource: net::ERR_INTERNET_DISCONNECTED']));
  });
}

for (const [props, message] of [
  [{ lives: 0 }, /^lives must be a whole number from 1 to 99, not 0\.$/],
  [{ game: 'pong' }, /^game must be "invaders".*, not "pong"\.$/],
  [{ renderer: 'svg' }, /^renderer must be "auto", "canvas" or "none", not "svg"\.$/],
]) {
  test(`${JSON.stringify(props)} is explained in the box and to onError, and the host carries on`, async ({
    arcade,
    page,
  }) => {
    await arcade.visit({ props });
    const alert = arcade.root.getByRole('alert');
    await expect(alert).toBeVisible();
    await expect(alert).toHaveText(message);
    await page.getByRole('button', { name: 'Host clicks: 0' }).click();
    await expect(page.getByRole('button', { name: 'Host clicks: 1' })).toBeVisible();
    expect((await arcade.calls('onError')).map((error) => error.message)).toEqual([await alert.textContent()]);

    await arcade.render({ props: {} });
    await arcade.drawn();
    await expect(alert).toHaveCount(0);
    expect(await arcade.phase()).toBe('attract');
  });
}

test('a game goes on undisturbed when the host renders again', async ({ arcade }) => {
  await arcade.open();
  await arcade.start();
  const frame = await arcade.frame();
  await arcade.render({ props: { className: 'changed' } });
  await arcade.advance(5);
  expect(await arcade.phase()).toBe('playing');
  expect(await arcade.frame()).toBe(frame + 5);
});
