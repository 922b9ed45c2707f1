// timecapsule-arcade/element: one script tag, with every library inside.
import { ArcadeElement, type ArcadeEventMap } from './arcade-element.ts';

export type { ArcadeOptions } from '../components/options.ts';
export { ArcadeElement, type ArcadeEventMap };

declare global {
  interface HTMLElementTagNameMap {
    'timecapsule-arcade': ArcadeElement;
  }
  interface HTMLElementEventMap extends ArcadeEventMap {}
}

ArcadeElement.define();
