import type { GameResult } from '../cabinet/match.ts';
import { adoptStyles } from '../components/adopt-styles.ts';
import type { ArcadeOptions } from '../components/options.ts';
import type { ArcadeHandle } from '../components/shell/arcade-handle.ts';
import { createForwardingHandle } from '../components/shell/forwarding-handle.ts';
import { posterOf, preloadGames } from '../components/shell/game-prop.ts';
import { hasScreen, NEAR } from '../components/shell/has-screen.ts';
import { loadLabel } from '../components/shell/load-labels.ts';
import shellCss from '../components/shell/shell.css?inline';
import type { Hud } from '../core/view.ts';
import type { ArcadePhase } from '../machines/cabinet-machine.ts';
import { ATTRIBUTE_NAMES, propOf, readAttributes } from './attributes.ts';
import elementCss from './element.css?inline';
import type { Mounted } from './mount.tsx';

// biome-ignore format: a list
const PROPERTIES = [
  'game', 'lives', 'wave', 'players', 'seed', 'look', 'driver', 'renderer', 'eager',
  'storage', 'lockSettings', 'settings', 'keys', 'labels', 'scores', 'clock', 'inspect',
] as const;

type Properties = { -readonly [Name in (typeof PROPERTIES)[number]]?: ArcadeOptions[Name] };

export interface ArcadeEventMap {
  phasechange: CustomEvent<ArcadePhase>;
  score: CustomEvent<Hud>;
  gameover: CustomEvent<GameResult>;
}

const NOT_IN_PLAY: readonly ArcadePhase[] = ['loading', 'attract', 'paused', 'gameOver'];

// A server may import this module, and has no elements.
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & Properties & ArcadeHandle;

/** `<timecapsule-arcade>`: `<Arcade>` for a page with no React. Each attribute is a property too, and the last one set wins. */
export class ArcadeElement extends Base {
  static readonly observedAttributes = ATTRIBUTE_NAMES;

  static {
    for (const name of PROPERTIES) {
      Object.defineProperty(ArcadeElement.prototype, name, {
        get(this: ArcadeElement): unknown {
          return this.#props()[name];
        },
        set(this: ArcadeElement, value: unknown): void {
          this.#properties.set(name, value);
          this.#render();
        },
      });
    }
    for (const name of Object.keys(createForwardingHandle().handle) as (keyof ArcadeHandle)[]) {
      Object.defineProperty(ArcadeElement.prototype, name, {
        configurable: true,
        get(this: ArcadeElement): unknown {
          return this.#forwarding.handle[name];
        },
      });
    }
  }

  readonly #shadow = this.attachShadow({ mode: 'open' });
  readonly #properties = new Map<string | undefined, unknown>();
  readonly #forwarding = createForwardingHandle(() => {
    this.#started = true;
    this.#render();
  });
  /** Whether `start()` has been called, which loads the game wherever it is. */
  #started = false;
  #observer: IntersectionObserver | undefined;
  #mounted: Mounted | 'loading' | undefined;

  override focus(options?: FocusOptions): void {
    this.#shadow.querySelector<HTMLElement>('.tca')?.focus(options);
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides the accessor.
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      this.#properties.set(name, this[name]);
      delete this[name];
    }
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
      } else if (!this.#shadow.activeElement && !NOT_IN_PLAY.includes(this.phase)) {
        // A move takes the focus, and not every browser says so.
        this.pause();
      }
    });
  }

  attributeChangedCallback(name: string): void {
    this.#properties.delete(propOf(name));
    this.#render();
  }

  #props(): ArcadeOptions {
    return { ...readAttributes(this), ...Object.fromEntries(this.#properties) };
  }

  #render(): void {
    if (!this.isConnected) return;
    const props = this.#props();
    if (typeof this.#mounted === 'object') {
      this.#mounted.render({
        ...props,
        // The poster, which React replaces, may have had the focus.
        autoFocus: props.autoFocus || this.#shadow.activeElement !== null,
        ref: this.#forwarding.connect,
        onPhaseChange: (phase) => this.#fire('phasechange', phase),
        onScore: (hud) => this.#fire('score', hud),
        onGameOver: (result) => this.#fire('gameover', result),
        onError: (error) => this.#fail(error),
      });
      return;
    }
    this.#showPoster(props);
    if (props.eager || props.autoFocus || props.clock || this.#started) void this.#load();
  }

  /** Holds the space that the game will take. */
  #showPoster(props: ArcadeOptions): void {
    const { field, title } = posterOf(props.game);
    const { width, height } = field;
    const root =
      this.#shadow.querySelector<HTMLElement>('.tca') ?? this.#shadow.appendChild(document.createElement('div'));
    const strut = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    strut.setAttribute('viewBox', `0 0 ${width} ${height}`);
    root.replaceChildren(strut);
    root.className = 'tca';
    root.role = 'region';
    root.ariaLabel = props['aria-label'] ?? title;
    root.tabIndex = 0;
    root.dataset.phase = 'loading';
    root.style.setProperty('--tca-aspect', `${width / height}`);
    adoptStyles(root, shellCss);
    adoptStyles(root, elementCss);
  }

  async #load(): Promise<void> {
    if (this.#mounted) return;
    this.#mounted = 'loading';
    this.#observer?.disconnect();
    try {
      // After the rest of the attributes, or of the script that is setting properties.
      await undefined;
      // Side by side, and not each after the file that imports it.
      preloadGames(this.#props().game);
      const [{ mount }] = await Promise.all([import('./mount.tsx'), import('../machines/cabinet-machine.ts')]);
      this.#mounted = this.isConnected ? mount(this.#shadow) : undefined;
      this.#render();
    } catch (error) {
      this.#mounted = undefined;
      this.#showFailure();
      this.#fail(error as Error);
    }
  }

  /** The same as the component's `Message`, which has not loaded. */
  #showFailure(): void {
    const { labels } = this.#props();
    const message = Object.assign(document.createElement('div'), { className: 'tca-message', part: 'message' });
    message.dataset.part = 'message';
    message.append(
      Object.assign(document.createElement('p'), { role: 'alert', textContent: loadLabel(labels, 'loadFailed') }),
      Object.assign(document.createElement('button'), { textContent: loadLabel(labels, 'tryAgain') }),
    );
    message.addEventListener('click', () => {
      this.#showPoster(this.#props());
      void this.#load();
    });
    this.#showPoster(this.#props());
    this.#shadow.firstElementChild?.append(message);
  }

  #fire<Type extends keyof ArcadeEventMap>(type: Type, detail: ArcadeEventMap[Type]['detail']): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Like an image's `error`, it does not bubble. */
  #fail(error: Error): void {
    this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }
}
