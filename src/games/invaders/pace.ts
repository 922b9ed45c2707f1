import { type Pace, TimeCapsule } from '../../core/index.ts';
import { turnCoin } from './coin.ts';
import { InvaderFleet } from './invader-fleet.ts';
import { Shield } from './shield.ts';

const PROMPT = 176;
const EMPTY_FRAMES = 128;

export const pace: Partial<Pace> = {
  opening({ cause, players, afterLastLife }) {
    switch (cause) {
      case 'coin':
        return { banner: players > 1 ? PROMPT : 0, capsule: EMPTY_FRAMES + 1 };
      case 'death':
        return { capsule: EMPTY_FRAMES + 1 };
      case 'handover':
        return { hold: afterLastLife ? 64 + 128 : 128, banner: PROMPT, capsule: 1 };
      case 'wave':
        // A later wave is placed on its own frame 1, which is the first of the empty ones.
        return { capsule: EMPTY_FRAMES };
    }
  },

  /** The field is dark behind the prompt. The rack and shields come back after it, and all else starts afresh. */
  resume(mix, { cause }) {
    if (cause !== 'handover') return;
    const flyers = [...mix.all(InvaderFleet), ...mix.all(Shield), ...turnCoin(mix)];
    mix.empty();
    mix.add(...flyers.map((flyer) => new TimeCapsule(flyer, PROMPT + 1)));
  },

  // Play runs on for 48 frames after the last kill.
  betweenWaves: 49,
  freshWaves: true,
  extraLives: (score) => (score >= 1500 ? 1 : 0),
};
