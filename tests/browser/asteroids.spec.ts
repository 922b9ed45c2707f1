import { type ArcadePage, expect, test } from './fixture.ts';

// At this size a pixel of the field is a pixel of the screen.
test.use({ viewport: { width: 1024, height: 920 } });

interface Point {
  x: number;
  y: number;
}

const HOME = { x: 524, y: 372 };

const centre = ({ x, y, width, height }): Point => ({ x: x + width / 2, y: y + height / 2 });

/** A square of the screen round a place on the field: `#` fully lit, `.` dark or `+` in between. */
async function around(arcade: ArcadePage, { x, y }: Point, reach: number): Promise<string[]> {
  return (await arcade.pixels({ x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach }, 1024)).dots;
}

const lit = (dots: string[]): number => dots.join('').replaceAll('.', '').length;

/** How much of the square is walled in by fully lit pixels. One dim spot in a line lets the outside in. */
function enclosed(dots: string[]): number {
  const cells = dots.map((row) => [...row]);
  for (const open = [[0, 0]]; open.length > 0; ) {
    const [x, y] = open.pop();
    if (cells[y]?.[x] !== '.' && cells[y]?.[x] !== '+') continue;
    cells[y][x] = ' ';
    open.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  return cells.flat().filter((cell) => cell !== ' ').length;
}

/** A large rock fills well over half of its 64 pixels square. */
const WHOLE_ROCK = 0.6 * 64 * 64;

for (const [renderer, drawnWith] of [
  ['auto', 'webgl'],
  ['canvas', 'canvas'],
]) {
  test.describe(`drawn with ${drawnWith}`, () => {
    // With this seed one rock starts at the side, and is soon in the open, clear of the others and of the overlay.
    const props = { game: 'asteroids', seed: 2, renderer };

    test.beforeEach(async ({ arcade }) => {
      await arcade.open({ props });
      await expect(arcade.root).toHaveAttribute('data-renderer', drawnWith);
      await arcade.root.press('Enter');
      await arcade.advance(128);
    });

    test('a visitor fires, flies, jumps, breaks a rock and plays to game over', async ({ arcade, page }) => {
      await test.step('the ship appears among four rocks', async () => {
        expect(await arcade.phase()).toBe('playing');
        expect(await arcade.hud()).toMatchObject({ score: 0, lives: 3, wave: 1 });
        expect(await arcade.flyers('asteroid')).toHaveLength(4);
        expect(lit(await around(arcade, HOME, 16))).toBeGreaterThan(0);
      });

      await test.step('Space fires a bright dot', async () => {
        await arcade.hold('Space', 5);
        expect((await around(arcade, { x: 543.625 + 4 * 7.875, y: 372 }, 4)).join('')).toContain('##');
      });

      await test.step('Up carries the ship forward, and leaves no trail', async () => {
        await arcade.hold('ArrowUp', 40);
        expect(centre((await arcade.flyers('player'))[0]).x).toBeGreaterThan(HOME.x + 40);
        expect(lit(await around(arcade, HOME, 16))).toBe(0);
      });

      await test.step('Down takes it off the screen', async () => {
        const [ship] = await arcade.flyers('player');
        await arcade.hold('ArrowDown');
        expect(await arcade.flyers('player')).toEqual([]);
        expect(lit(await around(arcade, centre(ship), 24))).toBe(0);
      });

      await test.step('turning and firing breaks a rock, and the overlay shows the points', async () => {
        for (let shots = 0; shots < 200 && (await arcade.calls('onScore')).length === 0; shots++) {
          await page.keyboard.press('Space');
          await arcade.hold('ArrowLeft', 15);
        }
        const scores = await arcade.calls('onScore');
        expect(scores[0]).toMatchObject({ score: 20 });
        expect((await arcade.hud()).score).toBe(scores.at(-1).score);
      });

      await test.step('the rocks drift on behind game over', async () => {
        await page.keyboard.down('ArrowUp');
        await arcade.until('gameOver', { step: 60 });
        await expect(arcade.root.getByRole('heading', { name: 'Game over' })).toBeVisible();
        const [rocks, frame] = [await arcade.flyers('asteroid'), await arcade.frame()];
        await arcade.advance(5);
        expect(await arcade.flyers('asteroid')).not.toEqual(rocks);
        expect(await arcade.frame()).toBe(frame);
        expect(await arcade.calls('onGameOver')).toMatchObject([{ game: 'asteroids' }]);
      });
    });

    test('the ship points where its heading says, in lines as bright and thick at one angle as another', async ({
      arcade,
    }) => {
      const inks = [];
      for (const heading of [0, 33, 66, 99, 132, 165, 198, 231]) {
        expect(await arcade.flyers('player')).toMatchObject([{ heading }]);
        const dots = await around(arcade, HOME, 20);
        const [cos, sin] = [Math.cos, Math.sin].map((part) => part((heading * Math.PI) / 128));
        const at = (ahead: number, left: number) =>
          dots[Math.floor(20 - ahead * sin - left * cos)][Math.floor(20 + ahead * cos - left * sin)] !== '.';
        expect([at(12, 0), at(-12, 8), at(-12, -8)], `the nose and fins at ${heading}`).toEqual([true, true, true]);
        expect([at(-12, 0), at(12, 8), at(12, -8)], `their reflections at ${heading}`).toEqual([false, false, false]);
        expect(enclosed(dots), `the hull at ${heading}`).toBeGreaterThan(140);
        inks.push((lit(dots) + dots.join('').split('#').length - 1) / 2);
        await arcade.hold('ArrowLeft', 11);
        await arcade.advance();
      }
      expect(Math.max(...inks) / Math.min(...inks)).toBeLessThan(1.15);
    });

    test('a rock is a hollow outline, bright all the way round', async ({ arcade }) => {
      await arcade.advance(100);
      const rocks = (await arcade.flyers('asteroid')).map(centre);
      const clear = rocks.find(({ x, y }) => x > 40 && x < 984 && y > 120 && y < 648);
      const dots = await around(arcade, clear, 36);
      expect(enclosed(dots)).toBeGreaterThan(WHOLE_ROCK);
      expect(lit(dots)).toBeLessThan(enclosed(dots) / 3);
    });

    test('a rock astride an edge is drawn on both sides, and the halves make a whole', async ({ arcade }) => {
      const rocks = (await arcade.flyers('asteroid')).map(centre);
      const { y } = rocks.find(({ x, y }) => x === 0 && y > 120 && y < 648);
      const half = async (x: number) => (await arcade.pixels({ x, y: y - 36, width: 36, height: 72 }, 1024)).dots;
      const [left, right] = [await half(1024 - 36), await half(0)];
      expect(enclosed(left.map((row, index) => row + right[index]))).toBeGreaterThan(WHOLE_ROCK);
    });
  });
}
