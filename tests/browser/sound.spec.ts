import { asteroids, invaders } from '../../src/engine.ts';
import { during, installEar, length, loadSynthesizer, loudness, peak, pitch, render, rms, steepest } from './audio.ts';
import { type ArcadePage, expect, test } from './fixture.ts';

/** How long a sound with no length of its own is cued for. */
const HELD = 30;

/** In frames. The last beep of an extra life is followed by a rest. */
const LENGTHS = {
  invaders: {
    ...{ march1: 4, march2: 4, march3: 4, march4: 4, shot: 18, invaderKilled: 16, cannonHit: 60 },
    ...{ saucer: HELD, saucerHit: 66, extraLife: 54 },
  },
  asteroids: {
    ...{ beat1: 4, beat2: 4, shot: 16, saucerShot: 16, thrust: HELD, largeSaucer: HELD, smallSaucer: HELD },
    ...{ largeExplosion: 63, mediumExplosion: 63, smallExplosion: 63, extraLife: 84 },
  },
  bricks: {
    ...{ serve: 8, wall: 8, paddle: 8, brick: 8, clang: 8, armour: 8, cage: 8 },
    ...{ bomb: 40, miss: 36, extraLife: 36 },
  },
};

/** Each list runs from low to high. */
const PITCHES = {
  invaders: [['march4', 'march3', 'march2', 'march1', 'cannonHit', 'shot']],
  asteroids: [
    ['beat2', 'beat1', 'thrust', 'largeSaucer', 'smallSaucer', 'extraLife'],
    ['largeExplosion', 'mediumExplosion', 'smallExplosion'],
    ['shot', 'saucerShot'],
  ],
  bricks: [['wall', 'paddle', 'brick', 'clang']],
};

test.describe('rendered offline,', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('/');
    await loadSynthesizer(page);
  });

  const gameOf = (page, id: string) =>
    ({ invaders, asteroids })[id] ??
    page.evaluate(() => host.bricks().then(({ bricks: { field, sounds } }) => ({ field, sounds })));

  const cue = (game, name: string, across = 0.5) =>
    Array(game.sounds[name].frames ? 1 : HELD).fill([{ name, x: across * game.field.width }]);

  for (const [id, lengths] of Object.entries(LENGTHS)) {
    test(`each cue of ${id} has its length, peak, pitch and pan, with no click, and none drowns another`, async ({
      page,
    }) => {
      const game = await gameOf(page, id);
      expect(Object.keys(game.sounds).sort()).toEqual(Object.keys(lengths).sort());
      const pitches = {};
      const levels = {};
      for (const [name, frames] of Object.entries(lengths)) {
        const { left, right, both } = await render(page, { game, cues: cue(game, name), frames: frames + 8 });
        expect(length(both), `the length of ${name}`).toBeGreaterThan(frames - 0.5);
        expect(length(both), `the length of ${name}`).toBeLessThan(frames + 1.5);
        expect(peak(both), `the peak of ${name}`).toBeGreaterThan(0.04);
        expect(peak(both), `the peak of ${name}`).toBeLessThan(0.35);
        // A click is a sound that starts or stops at full strength.
        expect(peak(both.subarray(0, 8)), `the start of ${name}`).toBeLessThan(peak(both) / 10);
        const end = both.findLastIndex((sample) => Math.abs(sample) > 1e-5);
        expect(peak(both.subarray(end - 96)), `the end of ${name}`).toBeLessThan(peak(both) / 100);

        const ratioAt = async (across: number) => {
          const ears = await render(page, { game, cues: cue(game, name, across), frames: 4 });
          return rms(ears.left) / rms(ears.right);
        };
        expect(rms(left) / rms(right), `${name} in the middle`).toBeCloseTo(1);
        expect(await ratioAt(0.1), `${name} on the left`).toBeGreaterThan(2);
        expect(await ratioAt(0.9), `${name} on the right`).toBeLessThan(1 / 2);
        pitches[name] = pitch(during(both, 0, frames));
        levels[name] = loudness(both);
      }

      for (const names of PITCHES[id]) {
        const rises = names.slice(1).map((name, index) => pitches[name] / pitches[names[index]]);
        expect(Math.min(...rises), `a semitone or more between ${names}`).toBeGreaterThan(1.05);
      }
      expect(Object.entries(levels).filter(([, level]) => level < -30 || level > -22)).toEqual([]);
    });

    test(`every cue of ${id} at once, in one ear at full volume, does not clip`, async ({ page }) => {
      const game = await gameOf(page, id);
      const cues = Array(20).fill(Object.keys(game.sounds).map((name) => ({ name, x: 0 })));
      const { left } = await render(page, { game, cues, frames: 20, volume: 100 });
      expect(peak(left)).toBeGreaterThan(0.7);
      expect(peak(left)).toBeLessThan(0.96);
    });
  }

  test('a shot falls in pitch and fades', async ({ page }) => {
    const { both } = await render(page, { game: asteroids, cues: cue(asteroids, 'shot'), frames: 16 });
    const [head, tail] = [during(both, 0, 4), during(both, 12, 16)];
    expect(pitch(tail)).toBeLessThan(pitch(head) / 2);
    expect(rms(tail)).toBeLessThan(rms(head) / 5);
  });

  test('an extra ship beeps for four frames, and rests for four', async ({ page }) => {
    const { both } = await render(page, { game: asteroids, cues: cue(asteroids, 'extraLife'), frames: 16 });
    const frames = Array.from({ length: 16 }, (_, at) => (peak(during(both, at + 0.5, at + 1)) > 0.01 ? '#' : '.'));
    expect(frames.join('')).toBe('####....####....');
  });

  test('a new explosion replaces the last', async ({ page }) => {
    const alone = [[], [], [], [], ...cue(asteroids, 'smallExplosion', 1)];
    const play = async (cues) => rms(during((await render(page, { game: asteroids, cues, frames: 20 })).left, 6, 20));
    expect((await play(alone.with(0, [{ name: 'largeExplosion', x: 0 }]))) / (await play(alone))).toBeCloseTo(1, 1);
  });

  test('the saucer is followed across the field', async ({ page }) => {
    const cues = Array.from({ length: 56 }, (_, frame) => [{ name: 'saucer', x: 4 * frame }]);
    const { left, right } = await render(page, { game: invaders, cues, frames: 56 });
    const ratioAt = (frame: number) => rms(during(left, frame, frame + 4)) / rms(during(right, frame, frame + 4));
    expect(ratioAt(2)).toBeGreaterThan(2);
    expect(ratioAt(52)).toBeLessThan(1 / 2);
  });

  test('a note that is cut off, cued again or paused makes no click', async ({ page }) => {
    const voices = [{ wave: 'sine', pitch: 200 }];
    const game = { field: { width: 2 }, sounds: { held: { voices }, timed: { voices, frames: 30 } } };
    const [held, timed] = [[{ name: 'held', x: 1 }], [{ name: 'timed', x: 1 }]];
    const steady = await render(page, { game, cues: [timed], frames: 20 });
    for (const cut of [{ cues: [held, held, [], held] }, { cues: [timed, timed] }, { cues: [timed], silenceAt: 2 }]) {
      const { both } = await render(page, { game, frames: 10, ...cut });
      expect(steepest(both)).toBeLessThan(1.5 * steepest(during(steady.both, 5, 20)));
    }
  });

  test('each step of the volume is louder than the last', async ({ page }) => {
    let last = -60;
    for (const volume of [20, 40, 60, 80, 100]) {
      const { both } = await render(page, { game: invaders, cues: cue(invaders, 'saucer'), frames: 12, volume });
      expect(loudness(both)).toBeGreaterThan(last + 3);
      last = loudness(both);
    }
  });
});

test.describe('in the page,', () => {
  const SMALL = { css: 'main { width: 224px }', props: { renderer: 'canvas', lives: 99 } };
  const read = ({ page }: ArcadePage, what: string) => page.evaluate(`ear.${what}`);
  const settlesTo = (arcade: ArcadePage, ...states: string[]) =>
    expect.poll(() => read(arcade, 'states()')).toEqual(states);
  const isHeard = async (arcade: ArcadePage, before = 0) =>
    expect.poll(() => read(arcade, 'heard')).toBeGreaterThan(before);

  test.beforeEach(({ page }) => page.addInitScript(installEar));

  /** The cannon is up, and the march has yet to start. */
  async function begin(arcade: ArcadePage) {
    await arcade.open(SMALL);
    await arcade.root.press('Enter');
    await settlesTo(arcade, 'running');
    await arcade.until('playing', { step: 1 });
  }

  async function hearSaucer(arcade: ArcadePage) {
    await begin(arcade);
    await arcade.until((session) => session.flyers().some(({ kind }) => kind === 'saucer'), { step: 30 });
    // Every other sound comes to an end by itself, and leaves the saucer's tone and its warble.
    await expect.poll(() => read(arcade, 'sounding()')).toBe(2);
    await isHeard(arcade, await read(arcade, 'heard'));
  }

  test('attract mode opens no audio context, even after a key is pressed', async ({ arcade }) => {
    await arcade.open(SMALL);
    await arcade.root.press('Shift');
    await arcade.advance(600);
    await settlesTo(arcade);
  });

  test("a game that the host starts is silent until the visitor's first key", async ({ arcade, page }) => {
    // All in the page, since a browser counts what a test evaluates as the visitor's doing.
    await page.addInitScript(() =>
      addEventListener('load', async () => {
        host.render({ props: { game: 'invaders', renderer: 'canvas' } });
        host.handle.start();
        while (host.handle.phase !== 'playing') await host.advance(10);
        console.log(`${ear.contexts.length} contexts`);
      }),
    );
    const [message] = await Promise.all([page.waitForEvent('console'), page.goto('/')]);
    expect(message.text()).toBe('0 contexts');
    await page.keyboard.press('ArrowLeft');
    await settlesTo(arcade, 'running');
  });

  test('the first shot is heard, and nothing before it', async ({ arcade }) => {
    await begin(arcade);
    expect(await read(arcade, 'heard')).toBe(0);
    await arcade.hold('Space', 2);
    expect(await read(arcade, 'played()')).toEqual(['sawtooth', 'noise']);
    await isHeard(arcade);
  });

  test('a shot fired while the audio is still waking from a pause is heard', async ({ arcade, page }) => {
    await begin(arcade);
    await page.keyboard.press('p');
    await settlesTo(arcade, 'suspended');
    await arcade.root.evaluate((root) => {
      host.handle.resume();
      root.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space', key: ' ', bubbles: true }));
      return host.advance(2);
    });
    await isHeard(arcade);
  });

  test('what is cued while the system holds the audio is not saved up', async ({ arcade, page }) => {
    await begin(arcade);
    await page.evaluate(async () => {
      await ear.contexts[0].suspend();
      await host.advance(200);
    });
    await page.keyboard.press('ArrowLeft');
    await settlesTo(arcade, 'running');
    expect(await read(arcade, 'played()')).toEqual([]);
  });

  for (const [key, what] of [
    ['p', 'pausing'],
    ['m', 'muting'],
  ]) {
    test(`${what} silences the saucer at once and lets the audio go, until it is undone`, { tag: '@slow' }, async ({
      arcade,
      page,
    }) => {
      await hearSaucer(arcade);
      await page.keyboard.press(key);
      await arcade.advance(5);
      expect(await read(arcade, 'sounding()')).toBe(0);
      await settlesTo(arcade, 'suspended');
      await page.keyboard.press(key);
      await settlesTo(arcade, 'running');
      await arcade.advance();
      await expect.poll(() => read(arcade, 'sounding()')).toBe(2);
      await isHeard(arcade, await read(arcade, 'heard'));
    });
  }

  test('unmounting silences the saucer at once, and closes the context', async ({ arcade }) => {
    await hearSaucer(arcade);
    await arcade.render({ props: null });
    expect(await read(arcade, 'sounding()')).toBe(0);
    await settlesTo(arcade, 'closed');
  });

  test('the demo that follows a game is silent', async ({ arcade, page }) => {
    await begin(arcade);
    await page.keyboard.press('p');
    await arcade.button(/quit/i).click();
    await arcade.until('attract');
    await arcade.advance(600);
    await settlesTo(arcade, 'suspended');
    expect(await read(arcade, 'played()')).toEqual([]);
  });

  test('with the sound set off, a game opens no audio context', async ({ arcade }) => {
    await arcade.open({ ...SMALL, props: { ...SMALL.props, settings: { sound: false } } });
    await arcade.start();
    await settlesTo(arcade);
  });

  test('a browser with no Web Audio plays in silence', async ({ arcade, page }) => {
    await arcade.open(SMALL);
    await page.evaluate('delete window.AudioContext');
    await arcade.start();
    await arcade.hold('Space', 2);
    expect(await arcade.flyers('playerShot')).toHaveLength(1);
  });
});
