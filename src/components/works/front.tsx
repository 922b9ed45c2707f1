import { type CSSProperties, type ReactNode, type RefObject, useLayoutEffect, useSyncExternalStore } from 'react';
import type { Cabinet } from '../../cabinet/cabinet.ts';
import { adoptStyles } from '../adopt-styles.ts';
import { CabinetContext } from '../overlay/cabinet-context.ts';
import { installFont } from '../overlay/font.ts';
import { Overlay } from '../overlay/overlay.tsx';
import { STYLES } from '../overlay/styles.ts';
import { TouchControls } from '../overlay/touch-controls.tsx';
import type { Setup } from './setup.ts';
import { Tube } from './tube.tsx';
import { useDriver } from './use-driver.ts';
import { useWiring } from './use-wiring.ts';

interface FrontProps {
  readonly root: RefObject<HTMLElement | null>;
  readonly cabinet: Cabinet;
  readonly setup: Setup;
  readonly near: boolean | undefined;
}

/** The picture, the touch controls and the overlay of a cabinet that is wired to the page. */
export function Front({ root, cabinet, setup, near }: FrontProps): ReactNode {
  const state = useSyncExternalStore(cabinet.subscribe, () => cabinet.state);
  const { buttons, monitor, touch } = useWiring(root, cabinet, setup);
  useDriver(cabinet, setup.driver);
  const { games, send, change } = cabinet;
  const { labels, keys, screens } = setup;

  useLayoutEffect(() => {
    if (!root.current) return;
    adoptStyles(root.current, STYLES);
    installFont(root.current.ownerDocument);
  });

  useLayoutEffect(() => {
    const { dataset } = root.current as HTMLElement;
    dataset.phase = state.phase;
    return () => {
      dataset.phase = 'loading';
    };
  }, [root, state.phase]);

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
          {near && <Tube root={root} cabinet={cabinet} renderer={setup.renderer} monitor={monitor} />}
        </div>
        <Overlay />
        {touch && state.screen === 'game' && <TouchControls buttons={buttons} />}
      </div>
    </CabinetContext>
  );
}
