// All that a passer-by does without: every screen after the demo, touch, pads and sound.
import inGame from './overlay/styles/in-game.css?inline';
import pages from './overlay/styles/pages.css?inline';
import touch from './overlay/styles/touch.css?inline';

export { Speaker } from '../audio/speaker.ts';
export { Gamepads } from '../input/gamepads.ts';
export { connectTouchLayout } from '../input/touch-layout.ts';
export { createLookout } from '../render/lookout.ts';
export { keepSwipes } from './keep-swipes.ts';
export { Announcer } from './overlay/announcer.tsx';
export { fetchReplayBar } from './overlay/replay.tsx';
export { Reserves } from './overlay/reserves.tsx';
export { CONTENTS } from './overlay/screens.tsx';
export { TouchControls } from './overlay/touch-controls.tsx';

export const STYLES: string = inGame + pages + touch;
