import {
  type ReactNode,
  use,
  useEffect,
  useInsertionEffect,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { adopt } from '../browser/adopt.ts';
import type { ArcadePhase } from '../machines/cabinet-state.ts';
import { ClockContext } from './clock-context.ts';
import { NEAR } from './loaders.ts';
import { makePlan } from './plan.ts';
import type { ArcadeProps } from './props.ts';
import css from './shell.css?inline';
import { tell } from './tell.ts';
import { useCabinet } from './use-cabinet.ts';
import { useHandle } from './use-handle.ts';
import { useNear } from './use-near.ts';

// Until the styles come, this centres the server's poster where the game will be. A strict CSP allows nothing newer.
const CENTRED = { align: 'center' };

/**
 * An arcade cabinet. This shell only holds its space; the rest loads when it nears the viewport.
 *
 * @example
 * <Arcade game="invaders" onGameOver={({ score }) => console.log(score)} />
 */
export function Arcade(given: ArcadeProps): ReactNode {
  const testClock = use(ClockContext);
  const props = { ...given, clock: given.clock ?? testClock };
  const plan = makePlan(props);
  const { width, height } = plan.field;
  const root = useRef<HTMLDivElement>(null);
  const latest = useRef({ props, plan });
  // Before any layout effect, the cabinet's own too.
  useInsertionEffect(() => {
    latest.current = { props, plan };
  });
  useLayoutEffect(() => {
    if (!root.current) return;
    adopt(root.current, css);
    // Not in `style`: a strict CSP forbids that attribute in what the server sends.
    root.current.style.setProperty('--tca-aspect', `${width / height}`);
  });

  const near = useNear(root, NEAR);
  const [wanted, setWanted] = useState(false);
  if (!wanted && (near || props.eager || props.clock)) setWanted(true);
  const loaded = useCabinet(wanted && !plan.error, plan.key, props.game, latest);
  const setup = loaded?.works?.readSetup(props);
  const error = plan.error ?? loaded?.error ?? setup?.error;
  const { cabinet, works } = (!error && loaded) || {};
  const handle = useHandle(props.ref, cabinet, setWanted);

  const readPhase = (): ArcadePhase => cabinet?.state.phase ?? 'loading';
  const phase = useSyncExternalStore(handle.subscribe, readPhase, readPhase);

  useEffect(() => {
    if (latest.current.props.autoFocus) root.current?.focus({ preventScroll: true });
  }, []);

  const reported = useRef<string>(undefined);
  useEffect(() => {
    if (error && error.message !== reported.current) tell(latest.current.props.onError, error);
    reported.current = error?.message;
  }, [error]);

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
      aria-label={props['aria-label'] ?? plan.title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the game hears keys only while it has the focus
      tabIndex={0}
      data-phase={phase}
    >
      <svg
        viewBox={`0 0 ${width} ${height}`}
        width={`min(100%, ${(85 * width) / height}vh)`}
        height="100%"
        display="block"
        aria-hidden="true"
      >
        <rect width={width} height={height} fill="var(--arcade-background, #07080d)" />
      </svg>
      {/* With no styles yet, a parent that shrinks to fit would give the poster no room. This hairline asks for it. */}
      <svg viewBox="0 0 1e6 1" width="100%" height=".02" display="block" aria-hidden="true" />
      {error && <p role="alert">{error.message}</p>}
      {cabinet && works && setup && <works.Works root={root} cabinet={cabinet} plan={plan} setup={setup} near={near} />}
    </div>
  );
}
