import type { ComponentType, ReactNode } from 'react';
import type { Screen } from '../../machines/cabinet-chart/setup.ts';
import { Controls } from './controls.tsx';
import { GameOver } from './game-over.tsx';
import { HighScores } from './high-scores.tsx';
import { InitialsEntry } from './initials-entry.tsx';
import { MainMenu, PauseMenu, SettingsMenu } from './menus.tsx';
import { NameEntry } from './name-entry.tsx';
import { Notice } from './notice.tsx';
import { PauseButton } from './pause-button.tsx';
import { Replay } from './replay.tsx';
import { ScoreTable } from './score-table.tsx';
import { Share } from './share.tsx';

function InGame(): ReactNode {
  return (
    <>
      <Notice />
      <PauseButton />
    </>
  );
}

/** What each screen after the demo shows. */
export const CONTENTS: Readonly<Record<Exclude<Screen, 'demo'>, ComponentType>> = {
  scoreTable: ScoreTable,
  howToPlay: Controls,
  highScores: HighScores,
  menu: MainMenu,
  board: HighScores,
  settings: SettingsMenu,
  controls: Controls,
  game: InGame,
  pause: PauseMenu,
  gameOver: GameOver,
  playAgain: GameOver,
  initials: InitialsEntry,
  name: NameEntry,
  opening: () => null,
  replay: Replay,
  share: Share,
};
