import type { GameResult } from '../cabinet/match.ts';
import type { ArcadeOptions } from '../components/options.ts';
import type { ArcadeHandle } from '../components/shell/arcade-handle.ts';
import { createForwardingHandle } from '../components/shell/forwarding-handle.ts';
import { preloadGames } from '../components/shell/game-prop.ts';
import { hasScreen, NEAR } from '../components/shell/has-screen.ts';
import { takesKeys } from '../components/shell/role.ts';
import type { Hud } from '../core/view.ts';
import type { ArcadePhase } from '../machines/cabinet-machine.ts';
import { ATTRIBUTE_NAMES, propOf, readAttributes, readProperty } from './attributes.ts';
import type { Mounted } from './mount.tsx';
import { createRoot, fitRoot, showFailure, showPhase, showPoster } from './root.ts';

// biome-ignore format: a list
const PROPERTIES = [
  'game', 'lives', 'wave', 'players', 'seed', 'look', 'driver', 'renderer', 'eager',
  'storage', 'lockSettings', 'settings', 'keys', 'labels', 'scores', 'clock', 'inspect',
  'replay', 'challenge', 'share', 'timeLimit', 'goal', 'signing', 'playerName', 'images',
] as const;

type Properties = { -readonly [Name in (typeof PROPERTIES)[number]]?: ArcadeOptions[Name] };

export interface ArcadeEventMap {
  phasechange: CustomEvent<ArcadePhase>;
  score: CustomEvent<Hud>;
  gameover: CustomEvent<Required<GameResult>>;
}

// A server may import this module, and has no elements.
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & Properties & ArcadeHandle;

/** `<timecapsule-arcade>`: `<Arcade>` for a page with no React. Each attribute is a property too, and the last one set wins. */
export class ArcadeElement extends Base {
  static readonly observedAttributes = ATTRIBUTE_NAMES;

  /** Importing the element calls this. It is no static block, which a browser must parse to be told that it is too old. */
  static define(): void {
    for (const name of PROPERTIES) {
      Object.defineProperty(ArcadeElement.prototype, name, {
        configurable: true,
        get(this: ArcadeElement): unknown {
          return this.#props()[name];
        },
        set(this: ArcadeElement, value: unknown): void {
          this.#properties.set(name, readProperty(name, value));
          this.#renderSoon();
          // A test steps its clock on the next line.
          if (name === 'clock') this.#catchUp();
        },
      });
    }
    for (const name of Object.keys(createForwardingHandle().handle) as (keyof ArcadeHandle)[]) {
      Object.defineProperty(ArcadeElement.prototype, name, {
        configurable: true,
        get(this: ArcadeElement): unknown {
          // So that a `start()` on the line after a property is set uses the new value.
          this.#catchUp();
          return this.#forwarding.handle[name];
        },
      });
    }
    // A page may load the script twice, from two places.
    if (!globalThis.customElements?.get('timecapsule-arcade')) {
      globalThis.customElements?.define('timecapsule-arcade', ArcadeElement);
    }
  }

  readonly #shadow = this.attachShadow({ mode: 'open', delegatesFocus: true });
  readonly #root = this.#shadow.appendChild(createRoot());
  readonly #properties = new Map<string | undefined, unknown>();
  readonly #forwarding = createForwardingHandle(() => {
    this.#started = true;
    this.#render();
  });
  /** Whether `start()` has been called, which loads the game wherever it is. */
  #started = false;
  /** Whether an attribute or a property has changed since the last render. */
  #stale = false;
  #observer: IntersectionObserver | undefined;
  #mounted: Mounted | 'loading' | undefined;

  constructor() {
    super();
    const { handle } = this.#forwarding;
    handle.subscribe(() => showPhase(this.#root, handle.phase));
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides the accessor.
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      this.#properties.set(name, readProperty(name, this[name]));
      delete this[name];
    }
    // Focus traps do not look inside a shadow root. They stop here, and the focus is handed in.
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
    this.#render();
    if (this.#mounted || !hasScreen()) return;
    this.#observer ??= new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#load(),
      NEAR,
    );
    this.#observer.observe(this);
  }

  disconnectedCallback(): void {
    this.#observer?.disconnect();
    // An element that is only being moved is back by then, and keeps its game.
    queueMicrotask(() => {
      const mounted = this.#mounted;
      if (typeof mounted !== 'object') return;
      if (!this.isConnected) {
        this.#mounted = undefined;
        this.#started = false;
        mounted.unmount();
      } else if (!this.#shadow.activeElement && takesKeys(this.phase)) {
        // A move takes the focus, and not every browser says so.
        this.pause();
      }
    });
  }

  attributeChangedCallback(name: string): void {
    this.#properties.delete(propOf(name));
    this.#renderSoon();
  }

  /** Vue unsets a number by setting the property to 0, and then removing an attribute that was never there. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if (propOf(name)) this.attributeChangedCallback(name);
  }

  #props(): ArcadeOptions {
    return { ...readAttributes(this), ...Object.fromEntries(this.#properties) };
  }

  /** A framework makes its changes one by one, and what it has set halfway may be wrong. */
  #renderSoon(): void {
    this.#stale = true;
    queueMicrotask(() => this.#catchUp());
  }

  #catchUp(): void {
    if (this.#stale) this.#render();
  }

  #render(): void {
    this.#stale = false;
    if (!this.isConnected) return;
    const props = this.#props();
    if (typeof this.#mounted === 'object') {
      const options: ArcadeOptions = {
        ...props,
        onPhaseChange: (phase) => this.#fire('phasechange', phase),
        onScore: (hud) => this.#fire('score', hud),
        onGameOver: (result) => this.#fire('gameover', result),
        onError: (error) => this.#fail(error),
      };
      this.#mounted.render(options, fitRoot(this.#root, props));
      return;
    }
    showPoster(this.#root, props);
    if (props.eager || props.autoFocus || props.clock || this.#started) void this.#load();
  }

  async #load(): Promise<void> {
    if (this.#mounted) return;
    this.#mounted = 'loading';
    this.#observer?.disconnect();
    showPoster(this.#root, this.#props());
    try {
      // After the rest of the attributes, or of the script that is setting properties.
      await undefined;
      if (this.#props().autoFocus) this.#root.focus({ preventScroll: true });
      // Side by side, and not each after the file that imports it.
      preloadGames(this.#props());
      const [{ mount }] = await Promise.all([import('./mount.tsx'), import('../machines/cabinet-machine.ts')]);
      this.#mounted = this.isConnected ? mount(this.#root, this.#forwarding.connect) : undefined;
      this.#render();
    } catch (error) {
      this.#mounted = undefined;
      showPoster(this.#root, this.#props());
      showFailure(this.#root, this.#props(), () => void this.#load());
      this.#fail(error as Error);
    }
  }

  #fire<Type extends keyof ArcadeEventMap>(type: Type, detail: ArcadeEventMap[Type]['detail']): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Like an image's `error`, it does not bubble. */
  #fail(error: Error): void {
    this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }
}
