import { LOOKS } from './looks.ts';

/** Each setting, and the values that the menu goes through. */
export const CHOICES = {
  sound: [true, false],
  volume: [20, 40, 60, 80, 100],
  look: LOOKS,
  holdToFire: [true, false],
  slow: [false, true],
} as const;

export type SettingName = keyof typeof CHOICES;
export type Settings = { readonly [Name in SettingName]: (typeof CHOICES)[Name][number] };
export type Look = Settings['look'];

export const DEFAULT_SETTINGS: Settings = { sound: true, volume: 60, look: 'classic', holdToFire: true, slow: false };

/** What a competition locks. A visitor can always turn the sound down. */
export const LOCKABLE: readonly SettingName[] = ['look', 'holdToFire', 'slow'];

export function choicesOf(name: SettingName): readonly unknown[] {
  return CHOICES[name];
}
