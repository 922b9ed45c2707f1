import type { createSession, Session, SessionOptions } from '../../src/engine.ts';

export interface Recording {
  readonly options: SessionOptions;
  readonly buttons: readonly number[];
}

export interface Outcome {
  /** The running digest, as it stood after each second. */
  readonly digests: readonly number[];
  readonly end: Pick<Session, 'frame' | 'phase' | 'hud'> & { readonly flyers: unknown };
}

/**
 * Plays a recording, and digests with FNV-1a all that can be seen or heard in each frame.
 * Its source is sent to browsers, so it can use nothing from outside itself.
 */
export function replay(create: typeof createSession, { options, buttons }: Recording): Outcome {
  const session = create(options);
  const digests: number[] = [];
  let digest = 0x811c9dc5;
  for (const held of buttons) {
    session.step(held);
    const seen = JSON.stringify([session.phase, session.hud, session.cues, session.flyers()]);
    for (let at = 0; at < seen.length; at++) digest = Math.imul(digest ^ seen.charCodeAt(at), 0x01000193);
    if (session.frame % 60 === 0 || session.phase === 'gameOver') digests.push(digest >>> 0);
  }
  const { frame, phase, hud } = session;
  return { digests, end: { frame, phase, hud, flyers: session.flyers() } };
}
