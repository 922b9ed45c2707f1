import { describe, expect, test } from 'vitest';
import { DEFAULT_PACE } from '../../src/core/pace.ts';
import { asteroids, body, boxesOverlap, defineGame, Flyer, invaders, meet, reskin } from '../../src/engine.ts';
import { scene } from '../../src/testing/index.ts';
import { Block, Dot, Hero, tiny, tinyGame } from './tiny-game.ts';

class Ghost extends body('ghost') {}
class Timer extends Flyer {}
const nothing = () => {};
const many = <T>(count: number, item: T) => Array<T>(count).fill(item);
const sprite = (dot: unknown) => ({ sprites: { dot } });
const outline = (changes: object) => ({ outlines: { star: { width: 8, height: 8, poses: [[[0, 0]]], ...changes } } });
const band = (changes: object) => ({ bands: [{ top: 0, bottom: 10, ink: 1, ...changes }] });
const cycle = (...steps: unknown[]) => ({ cycle: [Hero, Dot, ...steps] });
const LARGEST = many(512, '#'.repeat(512));

describe('a malformed definition is refused, naming the game and the part,', () => {
  test.each<[string, object, string]>([
    ['a key is misspelt', { sprite: {} }, 'a key in the definition must be id, title,'],
    ['it brings art of its own making', { art: {} }, 'not "art"'],
    ['the title is blank', { title: ' ' }, 'title must be text'],
    ['the title is too long', { title: 'x'.repeat(41) }, 'title must be text of 1 to 40 characters'],
    ['there is no field', { field: undefined }, 'field must be an object, not undefined'],
    ['the field is too wide', { field: { width: 4097, height: 80 } }, 'field.width must be a whole number from 16'],
    ['the height is a string', { field: { width: 80, height: '80' } }, 'field.height must be a whole number'],
    ['wraps is misspelt', { field: { width: 80, height: 80, wrap: true } }, 'must be width, height or wraps'],
    ['wraps is a word', { field: { width: 80, height: 80, wraps: 'no' } }, 'field.wraps must be true or false'],

    ['rows are ragged', sprite(['##', '#']), 'sprite "dot": row 2 must be 2 wide, like row 1, not "#"'],
    ['one pose is ragged', sprite('## ##\n## #'), 'sprite "dot": row 2 must be 2 + 2 wide'],
    ['a space stands for a dark pixel', sprite(['###', '# #']), 'a dark pixel is "."'],
    ['a row has a stray character', sprite(['##', '#x']), 'sprite "dot": row 2 must be made of "#" and "."'],
    ['a row is empty', sprite(['##', '', '##']), 'sprite "dot": row 2'],
    ['a row is a list of bits', sprite([[1, 0]]), 'sprite "dot": row 1 must be made of "#" and ".", not this list'],
    ['a sprite has no rows', sprite([]), 'sprite "dot" must be rows'],
    ['a sprite is a number', sprite(7), 'sprite "dot" must be rows of "#" and ".", not 7'],
    ['a sprite is too wide', sprite('#'.repeat(5_000_000)), 'sprite "dot": its width must be a whole number from 1'],
    ['a sprite is too tall', sprite(many(513, '#')), 'sprite "dot": its height must be a whole number from 1 to 512'],
    ['a sprite has too many poses', sprite('# '.repeat(257)), 'sprite "dot" has more than 256 poses'],
    ['there are too many pixels', { sprites: { ...many(5, LARGEST) } }, 'the pixels in all the sprites'],
    ['sprites is a list', { sprites: ['#'] }, 'sprites must be an object, not this list'],
    ['an outline has no width', outline({ width: undefined }), 'outline "star": its width'],
    ['an outline has no poses', outline({ poses: [] }), 'outline "star" has no poses'],
    ['a path lacks its last y', outline({ poses: [[[0, 0, 1]]] }), 'outline "star": pose 1 must be a list of paths'],
    ['a path holds NaN', outline({ poses: [[[0, Number.NaN]]] }), 'outline "star": pose 1'],
    ['a path is too long', outline({ poses: [[many(8194, 0)]] }), 'pose 1: its number of points'],
    ['an outline and a sprite share a name', { outlines: { dot: {} } }, 'one that no sprite has, not "dot"'],

    ['a body wears unknown art', cycle(Ghost), "the art of ghost must be one of the game's sprites or outlines (dot,"],
    ['a body may change to unknown art', cycle(body('imp', 'dot', 'dott')), 'the art of imp'],
    ['the life icon is unknown', { lifeIcon: 'heart' }, "lifeIcon must be one of the game's sprites"],
    ['a prize has unknown art', { prizes: [{ art: 'dot' }, { art: 'gem' }] }, 'prize 2: its art'],
    ['a prize is worth less than nothing', { prizes: [{ art: 'dot', points: -1 }] }, 'prize 1: its points'],
    ['a prize has a misspelt key', { prizes: [{ art: 'dot', score: 5 }] }, 'a key in prize 1'],
    ['there are too many prizes', { prizes: many(9, { art: 'dot' }) }, 'prizes: its length must be at most 8'],

    ['no kind is the player', { cycle: [Dot] }, "lists no player: one of its kinds must extend body('player')"],
    ['there is no cycle', { cycle: undefined }, 'cycle must be a list'],
    ['the cycle is too long', cycle(...many(255, Block)), 'cycle: its length must be at most 256'],
    ['a kind is listed twice', cycle(Dot), 'step 3 of the cycle must be a kind that is not yet listed, not "Dot"'],
    ['a flyer is listed instead of its kind', cycle(new Block(0, 0)), 'step 3 of the cycle must be a class'],
    ['a step is undefined', cycle(undefined), 'step 3 of the cycle must be a class'],
    ['an unlisted kind meets', cycle(meet(Dot, Block, boxesOverlap, nothing)), 'the cycle lists, not "Block"'],
    ['an unseen kind meets', cycle(Timer, meet(Dot, Timer as any, boxesOverlap, nothing)), 'lists, not "Timer"'],
    ['a meeting has no test', cycle(meet(Dot, Hero, 5 as any, nothing)), 'the test of the meeting in step 3'],
    ['a meeting has no action', cycle((meet as any)(Dot, Hero, nothing)), 'the action of the meeting in step 3'],

    ['there is no player hook', { player: undefined }, 'player must be a function, not undefined'],
    ['the wave is a list', { wave: [] }, 'wave must be a function, not this list'],
    ['the coin is a list', { coin: [] }, 'coin must be a function'],
    ['the rookie is a name', { rookie: 'ace' }, 'rookie must be a function, not "ace"'],

    ['bands is one band', { bands: { top: 0, bottom: 10, ink: 1 } }, 'bands must be a list'],
    ['there are too many bands', { bands: many(9, band({}).bands[0]) }, 'bands: its length must be at most 8'],
    ['a band is upside down', band({ top: 20 }), 'band 1: its bottom must be a whole number from 21 to 80, not 10'],
    ['a band starts off the field', band({ top: -1 }), 'band 1: its top'],
    ['a band has a colour for an ink', band({ ink: 'red' }), 'band 1: its ink must be a whole number from 0 to 4'],

    ['pace is a number', { pace: 2 }, 'pace must be an object, not 2'],
    ['a key of pace is misspelt', { pace: { betweenWave: 9 } }, 'a key in pace must be opening,'],
    ['a wait is negative', { pace: { betweenWaves: -1 } }, 'pace.betweenWaves must be a whole number from 0'],
    ['a wait is endless', { pace: { afterExplosion: Infinity } }, 'pace.afterExplosion must be a whole number'],
    ['extraLives is a score', { pace: { extraLives: 1500 } }, 'pace.extraLives must be a function, not 1500'],
    ['freshWaves is a word', { pace: { freshWaves: 'no' } }, 'pace.freshWaves must be true or false'],
    ['a control is no button', { controls: { jump: 'Jump' } }, 'left, right, fire, thrust or hyperspace, not "jump"'],
    ['a button to press once is unknown', { pressOnce: ['jump'] }, 'each of pressOnce must be left, right'],
    ['Fire repeats with no frame to let go', { fireRepeat: 1 }, 'fireRepeat must be a whole number from 2'],
    ['a control has no word', { controls: { fire: true } }, 'controls.fire must be text'],
  ])('when %s', (_, changes, words) => {
    const define = () => tinyGame([], changes);
    expect(define).toThrow(RangeError);
    expect(define).toThrow(/^In the game "tiny", /);
    expect(define).toThrow(words);
  });
});

test.each([undefined, '', 'My Game', 'x'.repeat(41)])('a game cannot have the id %j', (id) => {
  expect(() => tinyGame([], { id })).toThrow("A game's id must be 1 to 40 lower-case letters");
});

test('a missing definition is refused in so many words', () => {
  expect(() => defineGame(undefined as any)).toThrow("A game's definition must be an object, not undefined.");
});

test('a sprite may be as large as the limit, and may have Windows line ends', () => {
  const { art } = tinyGame([], { sprites: { dot: '\r\n  #.\r\n  .#\r\n', wall: LARGEST } });
  expect(art.get('dot')).toMatchObject([{ width: 2, height: 2 }]);
  expect(art.get('wall')).toMatchObject([{ width: 512, height: 512 }]);
});

test('a part of the pace that is undefined keeps its default', () => {
  expect(tinyGame([], { pace: { opening: undefined, betweenWaves: 5 } }).pace).toEqual({
    ...DEFAULT_PACE,
    betweenWaves: 5,
  });
});

test('an update written as a field, which would never run, is refused as its flyer enters', () => {
  class Idler extends Flyer {
    override update = nothing;
  }
  expect(() => tiny([Idler]).with(new Idler())).toThrow('The update of Idler must be a method, not a field.');
});

test('flyers that come and go between two looks at the mix are listed once each, oldest first', () => {
  const [gone, back, stays, fresh, fleeting] = many(5, 0).map((_, x) => new Dot(x, 0));
  const { mix } = tiny([Dot]).with(gone, back, stays);
  mix.remove(gone, back);
  mix.add(fresh, fleeting);
  mix.remove(fleeting);
  mix.add(back);
  expect(mix.all(Dot)).toEqual([stays, fresh, back]);
});

describe('a reskinned game', () => {
  const saucer = ['#.#', '.#.'];

  test('wears the new art under its own name, and leaves the original as it was', () => {
    const ours = reskin(invaders, { id: 'ours', title: 'Ours', sprites: { saucer } });
    expect(ours).toMatchObject({ id: 'ours', title: 'Ours', bands: invaders.bands });
    const saucerOf = (game: typeof ours) =>
      scene({ game, lives: 99 })
        .until((played) => played.seen('saucer')[0])
        .seen('saucer');
    expect(saucerOf(ours)).toMatchObject([{ width: 3, height: 2 }]);
    expect(saucerOf(invaders)).toMatchObject([{ width: 24, height: 8 }]);
    expect(ours.art.get('cannon')).toEqual(invaders.art.get('cannon'));
  });

  test('keeps the title unless given one, and may have other outlines and bands', () => {
    const wreck = { width: 9, height: 9, poses: [[[0, 0]]] };
    const bands = [{ top: 0, bottom: 768, ink: 1 }] as const;
    const ours = reskin(asteroids, { id: 'ours', title: undefined, outlines: { wreck }, bands });
    expect(ours).toMatchObject({ title: 'Asteroids', bands });
    expect(ours.art.get('wreck')).toMatchObject([{ width: 9 }]);
  });

  test.each<[string, unknown, unknown, string | RegExp]>([
    ['it has no id', invaders, { sprites: { saucer } }, "A game's id must be"],
    ['it keeps the old id', invaders, { id: 'invaders' }, 'one of its own'],
    ['the game is only named', 'invaders', { id: 'ours' }, 'The game to reskin must be a game object'],
    ['there is no skin', invaders, undefined, 'A skin must be an object'],
    ['a key is misspelt', invaders, { id: 'ours', sprite: { saucer } }, 'a key in the skin'],
    ['it would change the rules', invaders, { id: 'ours', pace: {} }, 'not "pace"'],
    ['the sprite replaces none', invaders, { id: 'ours', sprites: { ufo: saucer } }, /saucer.*not "ufo"/],
    ['the game has no sprites', asteroids, { id: 'ours', sprites: { saucer } }, 'there are none'],
    ['the sprite is ragged', invaders, { id: 'ours', sprites: { saucer: '##\n#' } }, '"ours", sprite "saucer": row 2'],
  ])('is refused when %s', (_, game, skin, words) => {
    expect(() => reskin(game as any, skin as any)).toThrow(words);
  });
});

test.each([
  () => defineGame({ ...invaders, pace: { extraLives: (score) => score } }),
  () => reskin(asteroids, { id: 'invaders' }),
  () => tinyGame([], { id: 'asteroids' }),
])("no other game may take a built-in's id, and with it its high scores: %$", (define) => {
  expect(define).toThrow(/^The id of a new or changed game must be other than invaders or asteroids/);
});
