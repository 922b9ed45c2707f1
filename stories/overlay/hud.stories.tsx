import type { ReactNode } from 'react';
import { DEFAULT_SETTINGS } from '../../src/cabinet/settings.ts';
import { Announcer } from '../../src/components/overlay/announcer.tsx';
import { Scores } from '../../src/components/overlay/hud.tsx';
import { Muted } from '../../src/components/overlay/muted.tsx';
import { Notice } from '../../src/components/overlay/notice.tsx';
import { Reserves } from '../../src/components/overlay/reserves.tsx';
import { contactSheet } from '../contact-sheet.tsx';
import { ONE_PLAYER, TWO_PLAYERS } from './glass.tsx';
import { PARTS, type PartMeta, showing } from './part-story.tsx';

/** What lies over a game in progress. Each part reads the cabinet's state from context, so here it is given one. */
const meta: PartMeta = { ...PARTS, title: 'Overlay/HUD', parameters: { docs: { ...contactSheet } } };
export default meta;

function Hud(): ReactNode {
  return (
    <div className="tca-field">
      <Scores />
      <Reserves />
    </div>
  );
}

/** The announcer has no looks of its own, so this puts its words on show. */
function Spoken(): ReactNode {
  return (
    <div className="tca-page spoken">
      <Announcer />
    </div>
  );
}

/** `Scores` above and `Reserves` below. */
export const OnePlayer = showing(Hud, /Score1240Hi-score9990/, { hud: ONE_PLAYER });

/** Whoever is up is lit. */
export const TwoPlayers = showing(Hud, /Player 11240.*Player 20860/, { hud: TWO_PLAYERS });

/** With `timeLimit` and `goal`. There is room for three columns, so the high score gives way. */
export const ClockAndGoal = showing(Hud, /Score1240Goal2000Time1:05/, {
  hud: { ...ONE_PLAYER, secondsLeft: 65 },
  goal: 2000,
});

/** The clock turns red for its last ten seconds. */
export const LastSeconds = showing(Hud, /9990Time0:07/, { hud: { ...ONE_PLAYER, secondsLeft: 7 } });

/** No spare is left. */
export const LastLife = showing(Hud, 'Lives 1', { hud: { ...ONE_PLAYER, lives: 1 } });

/** The icons stop at five. */
export const ManyLives = showing(Hud, 'Lives 99', {
  game: 'asteroids',
  hud: { score: 128_450, lives: 99, wave: 24, player: 1, scores: [128_450] },
});

/** `Notice`, at the start of a turn. */
export const PlayerUp = showing(Notice, 'Player 2', { banner: 'playerUp', hud: TWO_PLAYERS });

/** One player's game is over, and the other's goes on. */
export const PlayerOut = showing(Notice, /Game overPlayer 2/, { banner: 'playerOut', hud: TWO_PLAYERS });

/** Asteroids holds no banner for that, so it is said as the other player comes up. */
export const PlayerOutInAsteroids = showing(Notice, /Game over, player 1Player 2/, {
  game: 'asteroids',
  banner: 'playerUp',
  playerOut: 1,
  hud: TWO_PLAYERS,
});

/** Rocks keep the ship from entering. */
export const Waiting = showing(Notice, 'Waiting for a clear space', {
  game: 'asteroids',
  phase: 'respawning',
  waiting: true,
});

/** `Muted`, in the corner of every screen while the sound is off. */
export const SoundOff = showing(Muted, 'Muted', { settings: { ...DEFAULT_SETTINGS, sound: false } });

/** Between waves. */
export const WaveCleared = showing(Notice, 'Wave 2 cleared', { phase: 'waveCleared' });

/** What `Announcer` tells a screen reader. In a game it is unseen. */
export const LifeLostAnnounced = showing(Spoken, 'Life lost. Lives left: 3.', {
  milestone: { type: 'lifeLost', hud: ONE_PLAYER },
});

/** It gives the best score of the game. */
export const GameOverAnnounced = showing(Spoken, 'Game over. Score: 1240.', {
  milestone: { type: 'ended', hud: TWO_PLAYERS },
});
