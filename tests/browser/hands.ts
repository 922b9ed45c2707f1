import type { CDPSession, Locator, Page } from '@playwright/test';

interface Point {
  x: number;
  y: number;
}

export async function centreOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Fingers on the glass, through the browser's own touch pipeline. */
export class Fingers {
  readonly #cdp: CDPSession;
  readonly #page: Page;
  readonly #down = new Map<number, Point & { id: number }>();

  static async on(page: Page) {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  constructor(page: Page, cdp: CDPSession) {
    this.#page = page;
    this.#cdp = cdp;
  }

  /** Puts a finger down, or moves it if it is down already. */
  async put(id: number, where: Locator | Point) {
    const type = this.#down.has(id) ? 'touchMove' : 'touchStart';
    this.#down.set(id, { id, ...('x' in where ? where : await centreOf(where)) });
    await this.#cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [...this.#down.values()] });
    // The page hears of a move only with its next paint.
    if (type === 'touchMove') await this.#page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async lift(id: number) {
    await this.#cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [this.#down.get(id)] });
    this.#down.delete(id);
  }

  /** The system takes the touch away, as for a call coming in. */
  async cancel() {
    await this.#cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    this.#down.clear();
  }

  async swipeUp({ x, y }: Point) {
    for (let moved = 0; moved <= 120; moved += 30) await this.put(0, { x, y: y - moved });
    await this.lift(0);
  }
}

const STANDARD = 'A B X Y LB RB LT RT Select Start LS RS Up Down Left Right'.split(' ');

/** A mock of the Gamepad API. Slot 0 stays empty, as it does once a first pad has been unplugged. */
export class Pad {
  readonly #page: Page;

  /** Call it before the page loads. */
  static async on(page: Page) {
    await page.addInitScript(() => {
      window.pads = { slots: [null, null, null, null], polls: 0 };
      navigator.getGamepads = () => {
        pads.polls++;
        return pads.slots;
      };
    });
    return new Pad(page);
  }

  constructor(page: Page) {
    this.#page = page;
  }

  plug(device = {}, slot = 1) {
    return this.#page.evaluate(
      ({ device, slot }) => {
        pads.slots[slot] = { connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [], ...device };
        dispatchEvent(new Event('gamepadconnected'));
      },
      { device, slot },
    );
  }

  unplug() {
    return this.#page.evaluate(() => {
      pads.slots[1] = null;
      dispatchEvent(new Event('gamepaddisconnected'));
    });
  }

  /** Holds these buttons and no others, with the stick here, while frames pass. */
  hold(names: string[], frames = 1, stick = [0, 0]) {
    const buttons = STANDARD.map((name) => ({ pressed: names.includes(name) }));
    return this.#page.evaluate(
      async ({ buttons, frames, stick }) => {
        Object.assign(pads.slots[1], { buttons, axes: [...stick, 0, 0] });
        for (let frame = 0; frame < frames; frame++) await host.advance();
      },
      { buttons, frames, stick },
    );
  }

  /** Presses and releases each in turn. */
  async press(...names: string[]) {
    for (const name of names) {
      await this.hold([name]);
      await this.hold([]);
    }
  }

  /** How often the pads are read while frames pass. */
  pollsIn(frames: number): Promise<number> {
    return this.#page.evaluate(async (frames) => {
      const before = pads.polls;
      for (let frame = 0; frame < frames; frame++) await host.advance();
      return pads.polls - before;
    }, frames);
  }
}
