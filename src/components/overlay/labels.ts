/** Every word that the overlay shows. `{n}` stands for a number. */
export const LABELS = {
  score: 'Score',
  player: 'Player {n}',
  highScore: 'Hi-score',
  lives: 'Lives',
  wave: 'Wave {n}',
  pressToPlay: 'Press Enter to play',
  clickToPlay: 'Click to play',
  tapToPlay: 'Tap to play',
  twoPlayers: '2 players',
  scoreTable: 'Score table',
  points: '{n} points',
  mystery: '? Mystery',
  howToPlay: 'How to play',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  quit: 'Quit',
  waveCleared: 'Wave {n} cleared',
  gameOver: 'Game over',
  newHighScore: 'New hi-score',
  playAgain: 'Play again',
};

export function fill(label: string, n: number): string {
  return label.replaceAll('{n}', String(n));
}
