import { expect, fireEvent } from 'storybook/test';
import type { BoardEntry } from '../../src/cabinet/board.ts';
import { GameOver } from '../../src/components/overlay/game-over.tsx';
import { HighScores } from '../../src/components/overlay/high-scores.tsx';
import { InitialsEntry } from '../../src/components/overlay/initials-entry.tsx';
import { NameEntry } from '../../src/components/overlay/name-entry.tsx';
import { contactSheet } from '../contact-sheet.tsx';
import { TWO_PLAYERS } from './glass.tsx';
import { PARTS, type PartMeta, type PartStory, sending, showing } from './part-story.tsx';

/** From the last life to the high-score table. */
const meta: PartMeta = { ...PARTS, title: 'Overlay/Game over', parameters: { docs: { ...contactSheet } } };
export default meta;

function entries(count: number, fresh?: number): BoardEntry[] {
  return [...'ABCDEFGHIJ']
    .slice(0, count)
    .map((letter, index) => ({ initials: letter.repeat(3), score: 9990 - 870 * index, fresh: index === fresh }));
}

/** `GameOver` has no button at first, so that a last shot cannot start another game. */
export const JustEnded = showing(GameOver, /Score1240$/, { screen: 'gameOver' });

/** A moment later. */
export const PlayAgain = sending('Play again', { type: 'confirm' }, showing(GameOver, '1240', { screen: 'playAgain' }));

/** Both scores, who won, and a rematch. */
export const TwoPlayers = showing(GameOver, /Player 20860Player 1 winsRematch/, {
  screen: 'playAgain',
  hud: TWO_PLAYERS,
});

/** `InitialsEntry`: typed, rolled or tapped. */
export const Initials = sending(
  'Letter 1: next',
  { type: 'rollLetter', slot: 0, by: 1 },
  showing(InitialsEntry, 'High score!', { screen: 'initials' }),
);

/** A finger gets the alphabet. */
export const InitialsByTouch = sending(
  'M',
  { type: 'typeLetter', letter: 'M' },
  showing(InitialsEntry, 'High score!', { screen: 'initials', touch: 'below' }),
);

/** Each player signs in turn. */
export const SecondPlayerSigns = showing(InitialsEntry, 'Player 2 0860', {
  screen: 'initials',
  hud: TWO_PLAYERS,
  signer: 2,
  initials: { letters: ['X', 'Y', 'Z'], slot: 2 },
});

/** `NameEntry`, with `signing="name"`: a real text field, for any script. */
export const Name: PartStory = {
  ...showing(NameEntry, 'Enter your name', { screen: 'name', ended: 'time', names: ['Maria', ''] }),
  async play({ canvas, args }) {
    await expect(canvas.getByRole('heading')).toHaveTextContent('Time up');
    const field = canvas.getByRole('textbox', { name: 'Enter your name' });
    await expect(field).toHaveValue('Maria');
    await fireEvent.input(field, { target: { value: 'María José' } });
    await expect(args.send).toHaveBeenLastCalledWith({ type: 'typeName', name: 'María José' });
  },
};

/** `HighScores`, before any game. */
export const EmptyBoard = showing(HighScores, 'No scores yet', {
  screen: 'board',
  board: { table: 'invaders', entries: [], offline: false },
});

/** The last game's entry is lit. */
export const FullBoard = showing(HighScores, '10 JJJ', {
  screen: 'board',
  board: { table: 'invaders', entries: entries(10, 3), offline: false },
});

/** The host's own store has failed. */
export const OfflineBoard = showing(HighScores, 'offline', {
  screen: 'board',
  board: { table: 'invaders', entries: entries(3), offline: true },
});
