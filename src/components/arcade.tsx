import {
  type ForwardedRef,
  forwardRef,
  memo,
  type NamedExoticComponent,
  type ReactNode,
  useContext,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { adoptStyles } from './adopt-styles.ts';
import type { ArcadeProps } from './props.ts';
import type { ArcadeHandle } from './shell/arcade-handle.ts';
import { checkProps } from './shell/check-props.ts';
import { ClockContext } from './shell/clock-context.ts';
import { createForwardingHandle } from './shell/forwarding-handle.ts';
import { posterOf, preloadGames } from './shell/game-prop.ts';
import { Message } from './shell/message.tsx';
import { OutsideCanvas } from './shell/outside-canvas.ts';
import { roleIn } from './shell/role.ts';
import css from './shell/shell.css?inline';
import { useBrowserLayoutEffect } from './shell/use-browser-layout-effect.ts';
import { useNear } from './shell/use-near.ts';
import { useReport } from './shell/use-report.ts';

/** The cabinet's code. It is empty from when it is asked for until it comes or fails. */
type Code = Partial<typeof import('./cabinet-view.tsx') & { readonly failure: Error }>;

// This centres the server's poster with no CSS, which a strict CSP would not let the server send.
const CENTRED = { align: 'center' };

/**
 * An arcade cabinet. This shell checks the props and holds the space. The rest loads when it nears the viewport.
 *
 * @example
 * <Arcade game="invaders" onGameOver={({ score }) => console.log(score)} />
 */
export const Arcade: NamedExoticComponent<ArcadeProps> = memo(forwardRef(ArcadeShell));

function ArcadeShell(props: Omit<ArcadeProps, 'ref'>, ref: ForwardedRef<ArcadeHandle>): ReactNode {
  const wrappersClock = useContext(ClockContext);
  const clock = props.clock ?? wrappersClock;
  const [code, setCode] = useState<Code>();
  const checked = useMemo(() => checkProps(props, clock, code?.checkLate), [props, clock, code]);
  const wrong = checked instanceof Error ? checked : undefined;
  const valid = checked instanceof Error ? undefined : checked;
  const { title, field } = posterOf(props);
  const { width, height } = field;
  const root = useRef<HTMLDivElement>(null);
  useBrowserLayoutEffect(() => {
    const element = root.current as HTMLElement;
    adoptStyles(element, css);
    // Not in `style`: a strict CSP forbids that attribute in what the server sends.
    element.style.setProperty('--tca-aspect', `${width / height}`);
  });

  const near = useNear(root);
  const load = (): void => setCode((code) => (code && !code.failure ? code : {}));
  if (!code && valid && (near || valid.config.eager)) load();
  useEffect(() => {
    if (!code || code.CabinetView || code.failure) return;
    preloadGames(props);
    import('./cabinet-view.tsx').then(setCode, (failure: Error) => setCode({ failure }));
  }, [code]);
  useReport(wrong ?? code?.failure, props.onError);

  const [{ handle, connect }] = useState(() => createForwardingHandle(load));
  useImperativeHandle(ref, () => handle, [handle]);
  // React takes the second function's answer on the server and while it hydrates, which tells where the box came from.
  const phase = useSyncExternalStore(
    handle.subscribe,
    () => handle.phase,
    () => undefined,
  );
  const [served] = useState(!phase);

  useEffect(() => {
    if (props.autoFocus) root.current?.focus({ preventScroll: true });
  }, []);

  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: both of its roles take a label
    <div
      {...CENTRED}
      role={roleIn(phase ?? 'loading')}
      // Never cleared: when Activity shows it again, the effects inside run before React would set it anew.
      ref={(element) => {
        root.current = element ?? root.current;
      }}
      className={`tca ${props.className ?? ''}`.trim()}
      style={props.style}
      aria-label={props['aria-label'] ?? title}
      tabIndex={0}
      data-phase={phase ?? 'loading'}
      data-served={served ? '' : undefined}
    >
      <OutsideCanvas>
        <svg
          viewBox={`0 0 ${width} ${height}`}
          width={`min(100%, ${(85 * width) / height}vh)`}
          height="100%"
          display="block"
          aria-hidden="true"
        >
          <rect width={width} height={height} fill="var(--arcade-background,#07080d)" />
        </svg>
      </OutsideCanvas>
      {/* With no styles yet, a parent that shrinks to fit would give the poster no room. This hairline asks for it. */}
      <svg viewBox="0 0 1e6 1" width="100%" height=".02" display="block" aria-hidden="true" />
      {wrong && <Message text={wrong.message} />}
      {valid && code?.failure && <Message labels={props.labels} onRetry={load} />}
      {code?.CabinetView && <code.CabinetView root={root} props={valid} near={near} connect={connect} />}
    </div>
  );
}
