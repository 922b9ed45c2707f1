// What the element fetches when it nears the viewport. The build runs it on Preact.

import { type ReactNode, useMemo, useRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { CabinetView, checkLate } from '../components/cabinet-view.tsx';
import type { ArcadeOptions } from '../components/options.ts';
import { checkProps } from '../components/shell/check-props.ts';
import type { ForwardingHandle } from '../components/shell/forwarding-handle.ts';
import { Message } from '../components/shell/message.tsx';
import { useNear } from '../components/shell/use-near.ts';
import { useReport } from '../components/shell/use-report.ts';

export interface Mounted {
  render(options: ArcadeOptions, viewBox: string): void;
  unmount(): void;
}

/** Fills the element's root with the same cabinet that `<Arcade>` has. */
export function mount(element: HTMLElement, connect: ForwardingHandle['connect']): Mounted {
  const root = createRoot(element);
  return {
    render(options, viewBox) {
      const contents = (
        <>
          <svg viewBox={viewBox} aria-hidden="true" />
          <Contents element={element} options={options} connect={connect} />
        </>
      );
      // At once, so that a command on the caller's next line finds the new options.
      flushSync(() => root.render(contents));
    },
    unmount: () => root.unmount(),
  };
}

interface ContentsProps extends Pick<ForwardingHandle, 'connect'> {
  readonly element: HTMLElement;
  readonly options: ArcadeOptions;
}

function Contents({ element, options, connect }: ContentsProps): ReactNode {
  const root = useRef(element);
  const near = useNear(root);
  const checked = useMemo(() => checkProps(options, options.clock, checkLate), [options]);
  const wrong = checked instanceof Error ? checked : undefined;
  useReport(wrong, options.onError);
  return (
    <>
      {wrong && <Message text={wrong.message} />}
      <CabinetView root={root} props={checked instanceof Error ? undefined : checked} near={near} connect={connect} />
    </>
  );
}
