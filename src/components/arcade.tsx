import { type ReactNode, use, useEffect, useImperativeHandle, useLayoutEffect, useRef, useState } from 'react';
import { adoptStyles } from './adopt-styles.ts';
import type { ArcadeProps } from './props.ts';
import { ClockContext } from './shell/clock-context.ts';
import { posterOf } from './shell/game-prop.ts';
import { looksWrong } from './shell/looks-wrong.ts';
import { preload } from './shell/preload.ts';
import { createRelay } from './shell/relay.ts';
import { NEAR } from './shell/screen.ts';
import css from './shell/shell.css?inline';
import { tell } from './shell/tell.ts';
import { useNear } from './shell/use-near.ts';

// Until the styles come, this centres the server's poster where the game will be. A strict CSP allows nothing newer.
const CENTRED = { align: 'center' };

/**
 * An arcade cabinet. This shell only holds its space; the rest loads when it nears the viewport.
 *
 * @example
 * <Arcade game="invaders" onGameOver={({ score }) => console.log(score)} />
 */
export function Arcade(props: ArcadeProps): ReactNode {
  const clock = props.clock ?? use(ClockContext);
  const { title, field } = posterOf(props.game);
  const { width, height } = field;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    adoptStyles(element, css);
    // Not in `style`: a strict CSP forbids that attribute in what the server sends.
    element.style.setProperty('--tca-aspect', `${width / height}`);
  });

  const near = useNear(root, NEAR);
  const [{ Works, error }, setLoaded] = useState<Partial<typeof import('./works/works.tsx') & { error: Error }>>({});
  const [hurried, setHurried] = useState(false);
  const asked = useRef(false);
  useEffect(() => {
    if (asked.current || !(near || hurried || clock || props.eager || looksWrong(props))) return;
    asked.current = true;
    preload(props).then(setLoaded, (error) => {
      setLoaded({ error });
      tell(props.onError, error);
    });
  });

  const [{ handle, connect }] = useState(() => createRelay(() => setHurried(true)));
  useImperativeHandle(props.ref, () => handle, [handle]);

  useEffect(() => {
    if (props.autoFocus) root.current?.focus({ preventScroll: true });
  }, []);

  return (
    // biome-ignore lint/a11y/useSemanticElements: themes pad every section, and it has no `align`
    <div
      {...CENTRED}
      role="region"
      // Never cleared: when Activity shows it again, the effects inside run before React would set it anew.
      ref={(element) => {
        root.current = element ?? root.current;
      }}
      className={`tca ${props.className ?? ''}`.trim()}
      style={props.style}
      aria-label={props['aria-label'] ?? title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the game hears keys only while it has the focus
      tabIndex={0}
      // The works set it from then on, so that the shell need not render as a game goes.
      data-phase="loading"
    >
      <svg
        viewBox={`0 0 ${width} ${height}`}
        width={`min(100%, ${(85 * width) / height}vh)`}
        height="100%"
        display="block"
        aria-hidden="true"
      >
        <rect width={width} height={height} fill="var(--arcade-background,#07080d)" />
      </svg>
      {/* With no styles yet, a parent that shrinks to fit would give the poster no room. This hairline asks for it. */}
      <svg viewBox="0 0 1e6 1" width="100%" height=".02" display="block" aria-hidden="true" />
      {error && <p role="alert">{error.message}</p>}
      {Works && <Works root={root} props={props} clock={clock} near={near} connect={connect} />}
    </div>
  );
}
