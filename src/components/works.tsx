import { type CSSProperties, type ReactNode, type RefObject, useLayoutEffect, useSyncExternalStore } from 'react';
import { adopt } from '../browser/adopt.ts';
import type { Cabinet } from '../machines/cabinet.ts';
import { CabinetContext } from './overlay/cabinet-context.ts';
import { installFont } from './overlay/font.ts';
import { Overlay } from './overlay/overlay.tsx';
import { STYLES } from './overlay/styles.ts';
import { TouchControls } from './overlay/touch-controls.tsx';
import type { Plan } from './plan.ts';
import type { Setup } from './setup.ts';
import { Tube } from './tube.tsx';
import { useDriver } from './use-driver.ts';
import { useWiring } from './use-wiring.ts';

export { openCabinet } from './open-cabinet.ts';
export { readSetup } from './setup.ts';

export interface WorksProps {
  readonly root: RefObject<HTMLElement | null>;
  readonly cabinet: Cabinet;
  readonly plan: Plan;
  readonly setup: Setup;
  readonly near: boolean | undefined;
}

/** What the shell loads: the picture, the touch controls and the overlay of a cabinet that is wired to the page. */
export function Works({ root, cabinet, plan, setup, near }: WorksProps): ReactNode {
  const state = useSyncExternalStore(cabinet.subscribe, () => cabinet.state);
  const { panel, monitor, touch } = useWiring(root, cabinet, setup);
  useDriver(cabinet, setup.driver);
  const { games, send, change } = cabinet;
  const { labels, keys, screens } = setup;

  useLayoutEffect(() => {
    if (!root.current) return;
    adopt(root.current, STYLES);
    installFont(root.current.ownerDocument);
  });

  const { width, height } = state.game.field;
  return (
    <CabinetContext value={{ ...state, games, send, change, labels, keys, screens }}>
      <div
        className="tca-stage"
        data-screen={state.screen}
        data-look={state.settings.look}
        style={{ '--tca-field-aspect': width / height } as CSSProperties}
      >
        <div className="tca-field">
          {near && <Tube root={root} cabinet={cabinet} renderer={plan.renderer} monitor={monitor} />}
        </div>
        <Overlay />
        {touch && state.screen === 'game' && <TouchControls panel={panel} />}
      </div>
    </CabinetContext>
  );
}
