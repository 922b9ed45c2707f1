import { expect, test } from 'vitest';
import { checkKeys } from '../../src/input/check-keys.ts';
import { keyName } from '../../src/input/key-names.ts';
import { mapKeys } from '../../src/input/keys.ts';

const keysOf = (button: string, keys: object) =>
  [...mapKeys(checkKeys(keys))].filter(([, name]) => name === button).map(([code]) => code);

test('a button that is given keys loses its usual ones, and the others keep theirs', () => {
  expect(keysOf('left', { left: ['KeyJ', 'Numpad4'] })).toEqual(['KeyJ', 'Numpad4']);
  expect(keysOf('right', { left: 'KeyJ', right: undefined })).toEqual(['ArrowRight', 'KeyD']);
});

test('a key that is given to one button is taken from another', () => {
  expect(keysOf('thrust', { fire: 'KeyW' })).toEqual(['ArrowUp']);
});

test('an empty list leaves a button with no key, and no name', () => {
  expect(keysOf('hyperspace', { hyperspace: [] })).toEqual([]);
  expect(keyName('hyperspace', mapKeys({ hyperspace: [] }))).toBeUndefined();
});

test.each([
  ['z', 'KeyZ'],
  [' keyz ', 'KeyZ'],
  [' ', 'Space'],
  ['up', 'ArrowUp'],
  ['1', 'Digit1'],
])('%j is read as %s', (typed, code) => {
  expect(keysOf('fire', { fire: typed })).toEqual([code]);
});

test.each(['Enter', 'Escape', 'Tab', 'ControlLeft', 'F5', '', 32, null])('%j is refused as a key', (key: any) => {
  expect(() => checkKeys({ fire: key })).toThrow(/keys\.fire must be a KeyboardEvent\.code/);
});

test("a key is named by the visitor's layout where that is known, and else by the US one", () => {
  const keys = mapKeys({ fire: ['KeyZ'] });
  const azerty = new Map([['KeyZ', 'w']]);
  expect([keyName('fire', keys, azerty), keyName('fire', keys), keyName('left', keys, azerty)]).toEqual([
    'W',
    'Z',
    '←',
  ]);
});
