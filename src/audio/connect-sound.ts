import type { Cabinet } from '../cabinet/cabinet.ts';
import { focusIn } from '../input/focus.ts';
import { listen, together } from '../input/listen.ts';
import { isHeard } from '../machines/cabinet-machine.ts';
import type { Speaker } from './speaker.ts';

export interface Sound {
  /** Call it after each frame. */
  hear(): void;
  disconnect(): void;
}

/**
 * A passer-by hears nothing, so the speaker's code is fetched when the pointer or the focus comes in, as it does before any
 * game, or when a replay starts. If that fails, the game is silent until the next time.
 */
export function connectSound(root: HTMLElement, cabinet: Cabinet, atOnce: boolean): Sound {
  let speaker: Speaker | undefined;
  let connected = true;
  const fetchSpeaker = async (): Promise<void> => {
    if (speaker) return;
    const code = await import('./speaker.ts').catch(() => undefined);
    if (!code || !connected || speaker) return;
    speaker = new code.Speaker(cabinet);
    stop = together(stop, speaker.connect(root));
  };
  const heard = cabinet.actor.select(isHeard);
  let stop = together(
    listen(root, { pointerover: fetchSpeaker, focusin: fetchSpeaker }),
    heard.subscribe(fetchSpeaker),
  );
  if (atOnce || focusIn(root) || heard.get()) void fetchSpeaker();
  return {
    hear: () => speaker?.hear(),
    disconnect() {
      connected = false;
      stop();
    },
  };
}
