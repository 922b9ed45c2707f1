import { entriesOf, invalid, record } from '../../core/validate.ts';
import type { Ending } from '../../core/view.ts';
import { LOAD_LABELS } from '../shell/load-labels.ts';

/** Every word that the overlay shows or says. `{n}` stands for a number or a name. The short ones are for small boxes. */
export const LABELS = {
  score: 'Score',
  player: 'Player {n}',
  highScore: 'Hi-score',
  playerShort: 'P{n}',
  highScoreShort: 'Hi',
  lives: 'Lives',
  wave: 'Wave {n}',
  waveCleared: 'Wave {n} cleared',
  playerOut: 'Game over, player {n}',
  waiting: 'Waiting for a clear space',
  time: 'Time',
  goal: 'Goal',
  muted: 'Muted',

  pressToPlay: 'Press Enter to play',
  pressToPlayShort: 'Enter to play',
  clickToPlay: 'Click to play',
  tapToPlay: 'Tap to play',
  pauseDemo: 'Pause the demo',
  resumeDemo: 'Resume the demo',
  scoreTable: 'Score table',
  points: '{n} points',
  mystery: '? Mystery',
  howToPlay: 'How to play',

  menu: 'Menu',
  otherGame: 'Next game',
  onePlayer: '1 player',
  twoPlayers: '2 players',
  controls: 'Controls',
  keyboard: 'Keys',
  gamepad: 'Pad',
  touch: 'Touch',
  mute: 'Mute',
  left: 'left',
  right: 'right',
  fullScreen: 'Full screen',
  exitFullScreen: 'Exit full screen',
  back: 'Back',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  quit: 'Quit',

  settings: 'Settings',
  sound: 'Sound',
  volume: 'Volume',
  look: 'Look',
  holdToFire: 'Hold to fire',
  slow: 'Slower speed',
  on: 'On',
  off: 'Off',
  percent: '{n}%',
  slowTable: 'Slow games have their own table.',
  lookMissing: '{n} is not available.',

  gameOver: 'Game over',
  timeUp: 'Time up',
  youWin: 'You win',
  playAgain: 'Play again',
  wins: 'Player {n} wins',
  draw: 'A draw',
  rematch: 'Rematch',
  newHighScore: 'High score!',
  enterInitials: 'Enter your initials',
  enterName: 'Enter your name',
  nextLetter: 'Letter {n}: next',
  previousLetter: 'Letter {n}: previous',
  erase: 'Erase',
  done: 'Done',
  highScores: 'High scores',
  startingLives: 'Lives:\u00a0{n}',
  timeLimit: '{n}\u00a0seconds',
  goalOf: 'Goal:\u00a0{n}',
  noScores: 'No scores yet',
  offline: 'The board is offline. Your scores are kept here.',

  continue: 'Continue',
  play: 'Play',
  watch: 'Watch',
  watchEntry: 'Watch {n}',
  position: 'Position',
  speed: 'Speed',
  beatThis: 'Beat this',
  toBeat: 'Can you beat {n}?',
  rival: 'Rival',
  wonBy: 'You win by {n}',
  lostBy: 'Rival wins by {n}',
  share: 'Share',
  link: 'Link',
  copyLink: 'Copy',
  sendLink: 'Send',
  linkCopied: 'The link is copied.',
  linkFailed: 'The link could not be made.',

  ...LOAD_LABELS,
  tooOld: 'This game needs a newer browser: at least Chrome 111, Firefox 115 or Safari 16.4.',

  sayStarted: 'Game started. Lives: {n}.',
  sayLifeLost: 'Life lost. Lives left: {n}.',
  sayEnded: 'Score: {n}.',
  sayGameOver: 'Game over. Score: {n}.',

  /** Other words for what games, keys and looks are called, by their English: `{ Asteroids: 'Astéroïdes', Fire: 'Tir' }`. */
  names: {} as Readonly<Record<string, string>>,
};

export type Labels = Readonly<typeof LABELS>;

const LONGEST_LABEL = 500;

export function checkLabels(labels: object): Partial<Labels> {
  const given = entriesOf('labels', labels, Object.keys(LABELS));
  const texts = given.flatMap(([name, value]) =>
    name === 'names' ? Object.entries(record('labels.names', value as object)) : [[name, value]],
  );
  for (const [name, text] of texts) {
    if (typeof text !== 'string' || text.length > LONGEST_LABEL) {
      throw invalid(`The label ${name}`, `text of at most ${LONGEST_LABEL} characters`, text);
    }
  }
  return Object.fromEntries(given);
}

/** A host's own prompt is never shortened to the English one. */
export function withEnglish(given: Partial<Labels>): Labels {
  return { ...LABELS, pressToPlayShort: given.pressToPlay ?? LABELS.pressToPlayShort, ...given };
}

export function fill(label: string, n: number | string): string {
  return label.replaceAll('{n}', () => String(n));
}

export function endingLabel({ gameOver, timeUp, youWin }: Labels, ended: Ending = 'lives'): string {
  return { lives: gameOver, time: timeUp, goal: youWin }[ended];
}

export function named({ names }: Labels, name: string): string {
  return Object.hasOwn(names, name) ? (names[name] as string) : name;
}
