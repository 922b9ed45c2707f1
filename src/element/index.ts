// timecapsule-arcade/element: one script tag, with every library inside.
import { ArcadeElement, type ArcadeEventMap } from './arcade-element.ts';

export { ArcadeElement, type ArcadeEventMap };

declare global {
  interface HTMLElementTagNameMap {
    'timecapsule-arcade': ArcadeElement;
  }
  interface HTMLElementEventMap extends ArcadeEventMap {}
}

// A page may load the script twice, from two places.
if (!globalThis.customElements?.get('timecapsule-arcade')) {
  globalThis.customElements?.define('timecapsule-arcade', ArcadeElement);
}
