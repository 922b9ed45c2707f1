// timecapsule-arcade/element: one script tag, with every library inside.
import { ArcadeElement, type ArcadeEventMap } from './arcade-element.ts';

// Without these, the element's declarations would take them from the component's, which need React's.
export type { GameResult } from '../cabinet/match.ts';
export type { ArcadeOptions } from '../components/options.ts';
export type { ArcadeHandle } from '../components/shell/arcade-handle.ts';
export type { ArcadePhase } from '../machines/cabinet-machine.ts';
export { ArcadeElement, type ArcadeEventMap };

declare global {
  interface HTMLElementTagNameMap {
    'timecapsule-arcade': ArcadeElement;
  }
  interface HTMLElementEventMap extends ArcadeEventMap {}
}

ArcadeElement.define();
