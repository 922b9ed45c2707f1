import { describe, expect, test } from 'vitest';
import { Button, body, boxesOverlap, Flyer, type Mix, meet } from '../../src/core/index.ts';
import { Block, Dot, Star, tiny, tinyGame } from './tiny-game.ts';

/** Does what it is told, once a frame. */
class Actor extends Flyer {
  readonly act: (mix: Mix) => unknown;
  constructor(act: (mix: Mix) => unknown) {
    super();
    this.act = act;
  }
  override update(mix: Mix): void {
    this.act(mix);
  }
}
class LateActor extends Actor {}

describe('the cycle', () => {
  test('kinds act and meet in the order listed, and the oldest of a kind goes first', () => {
    const log: string[] = [];
    const says = (word: string) => () => log.push(word);
    tiny([Dot, Block, Actor, meet(Dot, Block, boxesOverlap, says('meeting')), LateActor])
      .with(
        new LateActor(says('late')),
        new Actor(says('old')),
        new Actor(says('young')),
        new Dot(1, 1),
        new Block(0, 0),
      )
      .run();
    expect(log).toEqual(['old', 'young', 'meeting', 'late']);
  });

  test('a newcomer acts at once if its kind is still to come, and otherwise next frame', () => {
    const log: string[] = [];
    const parent: Actor = new Actor((mix) => {
      mix.remove(parent);
      mix.add(
        new Actor(({ frame }) => log.push(`same ${frame}`)),
        new LateActor(({ frame }) => log.push(`late ${frame}`)),
      );
    });
    tiny([Actor, LateActor]).with(parent).run(2);
    expect(log).toEqual(['late 1', 'same 2', 'late 2']);
  });

  test('a flyer that is removed misses its turn, and nobody else does', () => {
    const log: string[] = [];
    const victim = new Actor(() => log.push('victim'));
    const killer: Actor = new Actor((mix) => {
      mix.remove(killer, victim);
      log.push(`${mix.all(Actor).length} left`);
    });
    tiny([Actor])
      .with(killer, victim, new Actor(() => log.push('bystander')))
      .run();
    expect(log).toEqual(['1 left', 'bystander']);
  });

  test('a button is pressed on its first frame, and held on all of them', () => {
    const log: number[][] = [];
    tiny([Actor])
      .with(new Actor(({ held, pressed }) => log.push([held, pressed])))
      .run(2, Button.fire)
      .run(1, Button.fire | Button.left)
      .run()
      .run(1, Button.fire);
    expect(log).toEqual([
      [4, 4],
      [4, 0],
      [5, 1],
      [0, 0],
      [4, 4],
    ]);
  });

  test('a cue is heard for one frame, from the middle unless it says where', () => {
    const game = tiny([Actor]).with(new Actor((mix) => mix.frame === 2 && [mix.cue('ping'), mix.cue('pong', 7)]));
    expect(game.run(3).cues).toEqual([
      { name: 'ping', x: 50, frame: 2 },
      { name: 'pong', x: 7, frame: 2 },
    ]);
  });
});

describe('coming and going', () => {
  test('a flyer added twice is there once, and hears once that it has entered', () => {
    let entries = 0;
    class Guest extends Flyer {
      override enter(): void {
        entries++;
      }
    }
    const guest = new Guest();
    expect([tiny([Guest]).with(guest, guest).mix.all(Guest).length, entries]).toEqual([1, 1]);
  });

  test('a flyer that leaves and comes back keeps its id, goes to the back and is young again', () => {
    const [first, second] = [new Dot(1, 1), new Dot(2, 2)];
    const game = tiny([Dot]).with(first, second).run(5);
    const { id } = first;
    game.mix.remove(first);
    game.with(first).run(2);
    expect(game.seen('dot').map((dot) => dot.id)).toEqual([second.id, id]);
    expect([game.mix.age(first), game.mix.age(second)]).toEqual([2, 7]);
  });

  test('emptying the mix takes the seen and the unseen', () => {
    const { mix } = tiny([Dot, Actor]).with(new Dot(1, 1), new Actor(() => {}));
    mix.empty();
    expect([mix.flyers(), mix.one(Dot)]).toEqual([[], undefined]);
  });

  test('a kind that the cycle does not list is refused by name', () => {
    expect(() => tiny([Dot]).with(new Block(0, 0))).toThrow('Block is not in the cycle of tiny');
  });
});

describe('what a player sees', () => {
  test('only visible bodies are listed, each by the top-left corner of its cell', () => {
    const hidden = Object.assign(new Block(0, 0), { visible: false });
    const game = tiny([Block, Star, Actor]).with(new Block(4, 5), hidden, new Star(20, 30), new Actor(() => {}));
    expect(game.session.flyers()).toEqual([
      { id: expect.any(Number), kind: 'block', x: 4, y: 5, width: 3, height: 3 },
      { id: expect.any(Number), kind: 'star', x: 15, y: 25, width: 10, height: 10 },
    ]);
  });

  test('a body can tell more about itself', () => {
    class Ship extends body('ship', 'dot') {
      override details() {
        return { heading: 90 };
      }
    }
    expect(tiny([Ship]).with(new Ship(0, 0)).seen('ship')).toMatchObject([{ heading: 90 }]);
  });
});

describe('a mistake in a game is caught when it is defined', () => {
  class Ghost extends body('ghost') {}

  test.each([
    [
      'a meeting with an unlisted kind',
      () => tinyGame([Dot, meet(Dot, Block, boxesOverlap, () => {})]),
      /cycle lists, not "Block"/,
    ],
    ['a kind listed twice', () => tinyGame([Dot, Dot]), /step 3 of the cycle.*"Dot"/],
    ['a body with no art', () => tinyGame([Ghost]), /the art of ghost/],
    ['no player', () => tinyGame([], { cycle: [Dot] }), /lists no player/],
    ['a ragged sprite', () => tinyGame([], { sprites: { dot: ['##', '#'] } }), /sprite "dot": row 2/],
    ['an id with spaces', () => tinyGame([], { id: 'My Game' }), /id must be .*"My Game"/],
  ])('%s', (_, define, message) => {
    expect(define).toThrow(message);
  });
});
