import { describe, expect, test } from 'vitest';
import { Collider } from '../../src/core/collider.ts';
import {
  type Body,
  boxCoversMask,
  boxesOverlap,
  type Meeting,
  masksOverlap,
  meet,
  within,
} from '../../src/core/index.ts';
import { Roster } from '../../src/core/roster.ts';
import { Block, Dot, Ring, Star, tiny, WRAPPING } from './tiny-game.ts';

const always = () => true;

describe('a Collider alone', () => {
  const dots = (...xs: number[]) => xs.map((x) => new Dot(x, 0));
  const blocks = (...xs: number[]) => xs.map((x) => new Block(x, 0));

  /** Lists who met whom, by their x. With no seconds, the firsts meet each other. */
  function meetings(
    firsts: Body[],
    seconds?: Body[],
    act: (a: Body, b: Body) => void = () => {},
    touch: Meeting['touch'] = always,
  ) {
    const rosterOf = (bodies: Body[]) => {
      const roster = new Roster<Body>();
      for (const one of bodies) roster.add(one);
      return roster;
    };
    const met: string[] = [];
    const meeting = meet(Dot, Block, touch, (a, b) => {
      met.push(`${a.x}-${b.x}`);
      act(a, b);
    });
    const roster = rosterOf(firsts);
    new Collider(meeting, roster, seconds ? rosterOf(seconds) : roster).run(tiny([]).mix);
    return met;
  }

  test('each of one kind meets each of the other, oldest first', () => {
    expect(meetings(dots(1, 2), blocks(8, 9))).toEqual(['1-8', '1-9', '2-8', '2-9']);
  });

  test('only those that touch meet', () => {
    expect(meetings(dots(1, 2), blocks(8, 9), undefined, (a, b) => a.x + b.x === 10)).toEqual(['1-9', '2-8']);
  });

  test('two of a kind meet once, and none meets itself', () => {
    expect(meetings(dots(1, 2, 3))).toEqual(['1-2', '1-3', '2-3']);
  });

  test('a shot that is spent on one target spares the next', () => {
    expect(meetings(dots(1), blocks(8, 9), (shot) => Object.assign(shot, { alive: false }))).toEqual(['1-8']);
  });

  test('a target that two shots reach dies once', () => {
    expect(meetings(dots(1, 2), blocks(8), (_, target) => Object.assign(target, { alive: false }))).toEqual(['1-8']);
  });

  test('what cannot be seen cannot meet or be met', () => {
    const hide = (one: Body) => Object.assign(one, { visible: false });
    expect(meetings([...dots(1).map(hide), ...dots(2)], [...blocks(8).map(hide), ...blocks(9)])).toEqual(['2-9']);
  });

  test('a body that has stopped seeking can still be met', () => {
    const rest = (one: Body) => Object.assign(one, { seeking: false });
    expect(meetings([...dots(1).map(rest), ...dots(2)], blocks(8).map(rest))).toEqual(['2-8']);
  });
});

describe('meetings in the mix', () => {
  test('only declared pairs meet, in the order declared', () => {
    const log: string[] = [];
    const note = (a: Body, b: Body) => void log.push(`${a.kind}-${b.kind}`);
    tiny([Dot, Block, Ring, meet(Ring, Dot, always, note), meet(Dot, Block, always, note)])
      .with(new Dot(0, 0), new Block(0, 0), new Ring(0, 0))
      .run();
    expect(log).toEqual(['ring-dot', 'dot-block']);
  });

  test('what dies in one meeting is not there for the next, so it scores once', () => {
    const kill: Meeting['act'] = (_, block, mix) => {
      mix.remove(block);
      mix.report.score(10);
    };
    const game = tiny([Dot, Block, Ring, meet(Dot, Block, always, kill), meet(Ring, Block, always, kill)]);
    expect(game.with(new Dot(0, 0), new Dot(0, 0), new Ring(0, 0), new Block(0, 0)).run(2).hud.score).toBe(10);
  });

  test('the pieces of a broken target are not hit by the shot that broke it', () => {
    const split = meet(Dot, Block, always, (_, block, mix) => {
      mix.remove(block);
      mix.add(new Block(1, 1), new Block(2, 2));
    });
    expect(tiny([Dot, Block, split]).with(new Dot(0, 0), new Block(0, 0)).run().seen('block')).toHaveLength(2);
  });
});

describe('touching', () => {
  function touch(how: Meeting['touch'], a: Body, b: Body, changes = {}): boolean {
    return how(a, b, tiny([Dot, Block, Ring, Star], changes).with(a, b).mix.field);
  }

  test('boxes overlap when they share a pixel, not when they are side by side', () => {
    const overlaps = ([x = 0, y = 0]: number[]) => touch(boxesOverlap, new Block(10, 10), new Block(x, y));
    expect(
      [
        [8, 10],
        [12, 10],
        [10, 8],
        [10, 12],
      ].map(overlaps),
    ).toEqual([true, true, true, true]);
    expect(
      [
        [7, 10],
        [13, 10],
        [10, 7],
        [10, 13],
      ].map(overlaps),
    ).toEqual([false, false, false, false]);
  });

  test('a box is drawn round the lit pixels, not round the cell', () => {
    const sprites = { dot: '#', ring: '#', block: ['...', '.#.', '...'] };
    expect([0, 1, 2].map((x) => touch(boxesOverlap, new Dot(x, 1), new Block(0, 0), { sprites }))).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('a dot in the hole of a ring is inside its box, but touches no pixel', () => {
    const inHole = (how: Meeting['touch']) => touch(how, new Dot(11, 11), new Ring(10, 10));
    expect([boxesOverlap, masksOverlap, boxCoversMask].map(inHole)).toEqual([true, false, false]);
    expect(touch(masksOverlap, new Dot(12, 11), new Ring(10, 10))).toBe(true);
  });

  test("a ring's box covers a dot in its hole", () => {
    const around = (how: Meeting['touch']) => touch(how, new Ring(10, 10), new Dot(11, 11));
    expect([masksOverlap, boxCoversMask].map(around)).toEqual([false, true]);
  });

  test('an outline is solid, and sits round its centre', () => {
    expect([14, 15, 24, 25].map((x) => touch(masksOverlap, new Dot(x, 24), new Star(20, 20)))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  test('a reach is a circle, edge included', () => {
    expect(touch(within(5), new Star(10, 10), new Star(13, 14))).toBe(true);
    expect(touch(within(5), new Star(10, 10), new Star(14, 14))).toBe(false);
  });

  test('a reach can depend on who meets', () => {
    const bySize = within((a, b) => a.shape.width + b.shape.width);
    expect(touch(bySize, new Dot(0, 0), new Block(4, 0))).toBe(true);
    expect(touch(bySize, new Dot(0, 0), new Dot(4, 0))).toBe(false);
  });

  test('a reach crosses the edges of a field that wraps, and of no other', () => {
    expect(touch(within(5), new Star(1, 2), new Star(98, 78), WRAPPING)).toBe(true);
    expect(touch(within(5), new Star(1, 2), new Star(97, 78), WRAPPING)).toBe(false);
    expect(touch(within(5), new Star(1, 2), new Star(98, 78))).toBe(false);
  });

  test.each([boxesOverlap, masksOverlap, boxCoversMask])('%o sees across an edge or a corner that wraps', (how) => {
    // The block's last column and row hang over to 0.
    const dotAt = ([x, y]) => touch(how, new Dot(x, y), new Block(98, 78), WRAPPING);
    expect(
      [
        [0, 79],
        [99, 0],
        [0, 0],
        [1, 0],
        [0, 1],
      ].map(dotAt),
    ).toEqual([true, true, true, false, false]);
    expect(touch(how, new Block(98, 78), new Dot(0, 0), WRAPPING)).toBe(true);
    expect(touch(how, new Block(98, 78), new Dot(0, 0))).toBe(false);
  });

  test('across an edge, a dark pixel is still dark', () => {
    const dotAt = (x) => touch(masksOverlap, new Dot(x, 11), new Ring(99, 10), WRAPPING);
    expect([0, 1].map(dotAt)).toEqual([false, true]);
  });
});
