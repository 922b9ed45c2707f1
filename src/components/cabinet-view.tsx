import { type ReactNode, type RefObject, useLayoutEffect, useMemo } from 'react';
import { displayClock } from '../render/clock.ts';
import { adoptStyles } from './adopt-styles.ts';
import { handleOf } from './handle.ts';
import { installFont } from './overlay/font.ts';
import { STYLES } from './overlay/styles.ts';
import type { CheckedProps } from './shell/check-props.ts';
import type { ForwardingHandle } from './shell/forwarding-handle.ts';
import { Stage } from './stage.tsx';
import { useCabinet } from './use-cabinet.ts';
import { useSendProps } from './use-send-props.ts';

export { checkLate } from './check-late.ts';

interface CabinetViewProps extends Pick<ForwardingHandle, 'connect'> {
  readonly root: RefObject<HTMLElement | null>;
  /** There are none while a prop is wrong. The cabinet then waits, unseen, with its game and scores. */
  readonly props: CheckedProps | undefined;
  readonly near: boolean | undefined;
}

/** What the shell loads: a cabinet, which lives for as long as this component's state does. */
export function CabinetView({ root, props, near, connect }: CabinetViewProps): ReactNode {
  const cabinet = useCabinet(props);
  useSendProps(cabinet, props);
  useLayoutEffect(() => {
    if (!root.current) return;
    adoptStyles(root.current, STYLES);
    // A browser's translation would swap the text under React's hands. `labels` is the way to another language.
    root.current.translate = false;
    installFont(root.current.ownerDocument);
  });

  const shown = props && cabinet;
  // It runs after the stage's effects, so that a command that was kept for the cabinet finds its controls connected.
  useLayoutEffect(() => {
    if (!shown) return;
    connect(handleOf(shown));
    return () => connect(null);
  }, [shown, connect]);

  // Inline objects are new on every render. For as long as they say the same, the stage does not render again.
  const config = useMemo(() => props?.config, [JSON.stringify(props?.config)]);
  if (!shown || !config) return null;
  return (
    <Stage
      root={root}
      cabinet={shown}
      config={config}
      screens={props.screens}
      clock={props.clock ?? displayClock}
      near={near}
    />
  );
}
