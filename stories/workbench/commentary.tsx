import type { ReactNode } from 'react';
import type { Phase } from '../../src/engine.ts';
import type { Take } from './take.ts';

const WORDS: Readonly<Record<Phase, string>> = {
  playing:
    'No object runs the game: flyers act and meet, and the machine hears only what they report. Press Next state to follow a hit.',
  playerExploding:
    'A meeting reported playerHit, and the machine ordered an explosion in the player’s place. The life is lost when that leaves the mix.',
  respawning:
    'Entering buried puts the next player in a TimeCapsule. No timer is set: the capsule’s opening moves the machine on.',
  waveCleared:
    'The wave’s region has moved on by itself, and buried the next wave in a TimeCapsule. The player can still be hit meanwhile.',
  gameOver:
    'The last explosion ended with no life left, so the machine is done. Drag the slider to replay the buttons.',
};

/** The states of which their phase's words would be untrue. */
const EXCEPTIONS: Readonly<Record<string, string>> = {
  holding:
    'The turn is over, and nobody is buried yet. The field stands still until a delay hands it to the other player.',
  banner: 'The machine waits while the player who is up is named. Only then is that player buried.',
  ashes: 'The life is lost, but the machine waits: a shot still in flight may yet earn another.',
  timeUp: 'The last second has passed, which ends the game from any state. Drag the slider to replay the buttons.',
  won: 'The score has reached the goal, which ends the game from any state. Drag the slider to replay the buttons.',
};

/** What the chart is showing, in words. */
export function Commentary({ take: { scene, lastMove } }: { readonly take: Take }): ReactNode {
  const exception = lastMove.active.map((path) => EXCEPTIONS[path.split('.').at(-1) as string]).find(Boolean);
  return (
    <p className="wb-commentary" role="status" data-phase={scene.phase}>
      <b>{scene.phase}</b> <span>{exception ?? WORDS[scene.phase]}</span>
    </p>
  );
}
