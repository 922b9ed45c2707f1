import { type ArcadePage, test as base, expect } from './fixture.ts';
import { Pad } from './hands.ts';
import { QUICK, showing, untilScreen } from './screens.ts';

const test = base.extend<{ pad: Pad }>({ pad: async ({ page }, use) => use(await Pad.on(page)) });

const cannonX = async (arcade: ArcadePage) => (await arcade.flyers('player'))[0].x;

async function play(arcade: ArcadePage, pad: Pad, props = {}) {
  await arcade.open({ props: { ...QUICK, ...props } });
  await pad.plug();
  await pad.press('Start');
  await arcade.until('playing');
}

test('a whole game is played and signed by pad alone', async ({ arcade, pad }) => {
  await play(arcade, pad, { game: 'asteroids', lives: 1 });
  await pad.hold(['A'], 1, [-1, 0]);
  await untilScreen(arcade, 'gameOver');
  // A thumb that is still working Thrust must not sign.
  for (let mash = 0; mash < 5; mash++) {
    await pad.press('B');
    await arcade.advance(30);
  }
  await untilScreen(arcade, 'initials');
  await pad.press('Up', 'Up', 'A');
  // Held, it rolls on: one letter at once, and two more after a wait.
  await pad.hold(['Up'], 31);
  await pad.press('A', 'B', 'A');

  const [{ score }] = await arcade.calls('onGameOver');
  await expect(arcade.root.getByRole('listitem')).toHaveText([new RegExp(`^1 CD- 0*${score}$`)]);
});

test('the stick and the d-pad steer on the next frame, and a slack stick does not', async ({ arcade, pad }) => {
  await play(arcade, pad);
  await pad.hold(['Right'], 1);
  expect(await cannonX(arcade)).toBe(17);
  await pad.hold([], 10, [0.9, 0]);
  await pad.hold([], 3, [-0.9, 0]);
  await pad.hold([], 10, [0.2, 0.2]);
  expect(await cannonX(arcade)).toBe(24);
});

test('a pad unplugged while held lets go, and the keys still work', async ({ arcade, pad }) => {
  await play(arcade, pad);
  await pad.hold(['Right'], 5);
  await pad.unplug();
  await arcade.root.press('p');
  await arcade.advance(5);
  await arcade.hold('ArrowLeft', 2);
  expect(await cannonX(arcade)).toBe(19);
});

test('the press that resumes a game does not fire as well', async ({ arcade, pad }) => {
  await play(arcade, pad);
  await pad.press('Start');
  await pad.hold(['A'], 5);
  expect([await arcade.phase(), await arcade.flyers('playerShot')]).toEqual(['playing', []]);
  await pad.hold([]);
  await pad.press('A');
  expect(await arcade.flyers('playerShot')).toHaveLength(1);
});

test('Start resumes, whichever choice is lit', async ({ arcade, pad }) => {
  await play(arcade, pad);
  await pad.press('Start', 'Down', 'Down');
  await expect(arcade.button('Quit')).toBeFocused();
  await pad.press('Start');
  expect(await arcade.phase()).toBe('playing');
});

test('a device that is not a standard pad presses nothing', async ({ arcade, pad }) => {
  await arcade.open({ props: QUICK });
  await pad.plug({ mapping: '', axes: [1, -1], buttons: Array(20).fill({ pressed: true }) }, 0);
  await pad.plug({ axes: [], buttons: [] });
  await arcade.advance(5);
  await showing(arcade, 'demo');
  await expect(arcade.root).not.toBeFocused();
});

test('where the page may not use pads, the keys still work', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException('Disallowed by permissions policy.', 'SecurityError');
    };
  });
  await arcade.open({ props: QUICK });
  await arcade.start();
  await arcade.hold('ArrowRight', 3);
  expect(await cannonX(arcade)).toBe(19);
});

test('pads are polled only while one is connected', async ({ arcade, pad }) => {
  await arcade.open({ props: QUICK });
  expect(await pad.pollsIn(10)).toBe(0);
  await pad.plug();
  expect(await pad.pollsIn(10)).toBe(10);
  await pad.unplug();
  expect(await pad.pollsIn(10)).toBe(0);
});

test('of two games on a page, only the one that last had the focus polls and plays', async ({ arcade, pad, page }) => {
  await arcade.open({ props: QUICK, neighbour: { ...QUICK, game: 'asteroids' } } as any);
  const other = page.getByLabel('Asteroids');
  await expect(other).toHaveAttribute('data-renderer');
  await pad.plug();
  await other.focus();
  expect(await pad.pollsIn(10)).toBe(10);
  await pad.press('A');
  await expect(other).not.toHaveAttribute('data-phase', 'attract');
  expect(await arcade.phase()).toBe('attract');

  // A button that was down for the one is no press for the other.
  await pad.hold(['A']);
  await arcade.root.focus();
  await pad.hold(['A'], 3);
  expect(await arcade.phase()).toBe('attract');
  await pad.hold([]);
  await pad.press('A');
  expect(await arcade.phase()).toBe('respawning');
  await expect(other).toHaveAttribute('data-phase', 'paused');
});

test.describe('in a menu and around a pause', () => {
  test('a stick that points between two directions takes one step', async ({ arcade, pad }) => {
    await arcade.open({ props: QUICK });
    await pad.plug();
    await pad.press('Select');
    for (const stick of [
      [0.45, 0.89],
      [0.89, 0.7],
      [0.7, 0.7],
      [0, 0],
    ])
      await pad.hold([], 2, stick);
    await expect(arcade.button('2 players')).toBeFocused();
  });

  test('a direction that is held as the game resumes counts, and unplugging the pad pauses', async ({
    arcade,
    pad,
  }) => {
    await arcade.open({ props: QUICK });
    await pad.plug();
    await arcade.start();
    await pad.press('Start');
    await pad.hold([], 2, [1, 0]);
    await pad.hold(['Start'], 5, [1, 0]);
    expect(await arcade.flyers('player')).toMatchObject([{ x: 21 }]);
    await pad.unplug();
    await expect(arcade.root).toHaveAttribute('data-phase', 'paused');
  });
});
