import { expect } from 'storybook/test';
import { DEFAULT_SETTINGS } from '../../src/cabinet/settings.ts';
import { MainMenu, PauseMenu, SettingsMenu } from '../../src/components/overlay/menus.tsx';
import { contactSheet } from '../contact-sheet.tsx';
import { PARTS, type PartMeta, type PartStory, sending, showing } from './part-story.tsx';

/** A menu holds no state: each button sends an event to the cabinet machine, which the Actions panel logs. */
const meta: PartMeta = { ...PARTS, title: 'Overlay/Menus', parameters: { docs: { ...contactSheet } } };
export default meta;

/** `MainMenu`, from attract mode. */
export const Main = sending(
  '2 players',
  { type: 'start', players: 2 },
  showing(MainMenu, '1 player', { screen: 'menu' }),
);

/** With more than one game, it offers the next. */
export const MainWithEveryGame = showing(MainMenu, 'Next game', { screen: 'menu', everyGame: true });

/** `PauseMenu`. */
export const Pause = sending('Quit', { type: 'quit' }, showing(PauseMenu, 'Paused', { screen: 'pause' }));

/** `SettingsMenu`, as a visitor first finds it. */
export const Settings = showing(SettingsMenu, 'Volume 60%', { screen: 'settings', settings: DEFAULT_SETTINGS });

/** Every setting moved on. */
export const ChangedSettings = showing(SettingsMenu, /Sound Off.*Slower speed On/, {
  screen: 'settings',
  settings: { sound: false, volume: 100, look: 'crt', holdToFire: false, slow: true },
  board: { table: 'invaders/slow', entries: [], offline: false },
});

/** With no WebGL, it gives the look that is drawn. */
export const MissingLook = showing(SettingsMenu, /Look classic.*crt is not available/, {
  screen: 'settings',
  settings: { ...DEFAULT_SETTINGS, look: 'crt' },
  look: 'classic',
});

/** With `lockSettings`, only the sound can be changed. */
export const LockedSettings: PartStory = {
  ...showing(SettingsMenu, 'Settings', { screen: 'settings', locked: true }),
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: /Look/ })).toBeDisabled();
    await expect(canvas.getByRole('button', { name: /Sound/ })).toBeEnabled();
  },
};
