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

/** What the chart is showing, in words. */
export function Commentary({ take: { scene } }: { readonly take: Take }): ReactNode {
  return (
    <p className="wb-commentary" role="status" data-phase={scene.phase}>
      <b>{scene.phase}</b> <span>{WORDS[scene.phase]}</span>
    </p>
  );
}
