import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { replay } from '../../scripts/helpers/replay.ts';
import { createSession } from '../../src/engine.ts';
import GAMES from './games.json';

// Release 401a1df played these games. If one fails here, a rule has changed: mend the code, and never the recording.
test.each(GAMES)(
  'a recorded game plays the same in every frame: $options',
  ({ options, buttons, ...recorded }: any) => {
    const { digests, end } = replay(createSession, {
      options,
      buttons: [...inflateRawSync(Buffer.from(buttons, 'base64'))],
    });
    const everyHalfMinute = digests.filter((_, second) => second % 30 === 29 || second === digests.length - 1);
    expect({ frames: end.frame, scores: end.hud.scores, digests: everyHalfMinute }).toEqual(recorded);
    expect(end.phase).toBe('gameOver');
  },
);
