import {
  type CSSProperties,
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { adopt } from '../browser/adopt.ts';
import { displayClock } from '../browser/clock.ts';
import { carryOut } from '../browser/commands.ts';
import { connectFocus } from '../browser/focus.ts';
import { runFrames } from '../browser/frame-loop.ts';
import { connectKeyboard } from '../browser/keyboard.ts';
import { together } from '../browser/listen.ts';
import { Panel } from '../browser/panel.ts';
import type { Renderer } from '../browser/renderer.ts';
import type { Cabinet } from '../machines/cabinet.ts';
import { installFont } from './overlay/font.ts';
import css from './overlay/overlay.css?inline';
import { Overlay } from './overlay/overlay.tsx';
import type { Plan } from './plan.ts';
import type { ArcadeProps } from './props.ts';
import { Tube } from './tube.tsx';
import { useWatched } from './use-watched.ts';

export { openCabinet } from './open-cabinet.ts';

export interface WorksProps {
  readonly root: RefObject<HTMLElement | null>;
  readonly cabinet: Cabinet;
  readonly plan: Plan;
  readonly props: ArcadeProps;
  readonly near: boolean | undefined;
}

/** What the shell loads: it wires a cabinet to the clock, the keyboard, the screen and the overlay. */
export function Works({ root, cabinet, plan, props, near }: WorksProps): ReactNode {
  const readState = (): Cabinet['state'] => cabinet.state;
  const state = useSyncExternalStore(cabinet.subscribe, readState);
  const [panel] = useState(() => new Panel());
  const monitor = useRef<Renderer>(undefined);
  const watched = useWatched(root);
  const { clock = displayClock } = props;

  useLayoutEffect(() => {
    if (root.current) adopt(root.current, css);
    installFont();
  }, [root]);

  useEffect(() => {
    const element = root.current as HTMLElement;
    return together(
      connectKeyboard(element, panel, (command) => carryOut(command, cabinet, element)),
      connectFocus(element, cabinet, panel),
    );
  }, [root, cabinet, panel]);

  // A clock of the host's own runs whether or not anyone is looking.
  const runs = watched || clock !== displayClock;
  useEffect(
    () => (runs ? runFrames(cabinet, clock, panel, () => monitor.current?.draw()) : undefined),
    [runs, cabinet, clock, panel],
  );

  const { running } = cabinet;
  useEffect(() => {
    if (running && !runs) cabinet.send({ type: 'pause' });
  }, [running, runs, cabinet]);

  const { width, height } = state.game.field;
  return (
    <div className="tca-stage" style={{ '--tca-field-aspect': width / height } as CSSProperties}>
      <div className="tca-field">
        {near && <Tube root={root} cabinet={cabinet} renderer={plan.renderer} monitor={monitor} />}
      </div>
      <Overlay state={state} games={cabinet.games} send={(event) => cabinet.send(event)} />
    </div>
  );
}
