import { expect, test } from 'vitest';
import { FIRST_INITIALS, moveSlot, rollLetter, typeLetter } from '../../src/machines/initials.ts';

const typed = (text: string) => [...text].reduce(typeLetter, FIRST_INITIALS);

test('typing fills the three places in capitals, and more replaces the last', () => {
  expect(typed('jo')).toEqual({ letters: ['J', 'O', '-'], slot: 2 });
  expect(typed('jody').letters).toEqual(['J', 'O', 'Y']);
});

test('a letter of any script takes one place, even if its capital is two letters', () => {
  expect(typed('жß𐐨').letters).toEqual(['Ж', 'S', '𐐀']);
});

test('the wheel goes round both ways', () => {
  const back = rollLetter(FIRST_INITIALS, -1);
  expect(back.letters).toEqual(['-', 'A', 'A']);
  expect(rollLetter(back, 1).letters).toEqual(['A', 'A', 'A']);
});

test('rolling another place moves there, and brings a typed letter onto the wheel', () => {
  expect(rollLetter(typed('жжж'), 1, 1)).toEqual({ letters: ['Ж', 'A', 'Ж'], slot: 1 });
});

test('the cursor stops at both ends', () => {
  expect([moveSlot(FIRST_INITIALS, -1).slot, moveSlot(typed('ab'), 1).slot]).toEqual([0, 2]);
});
