// In the element's build, this is `use-sync-external-store/shim/with-selector`, which `@xstate/react` imports. That package
// is CommonJS, and the scene has it bound to React.
import { useRef, useSyncExternalStore } from 'react';

export function useSyncExternalStoreWithSelector<Snapshot, Selection>(
  subscribe: (onChange: () => void) => () => void,
  getSnapshot: () => Snapshot,
  _getServerSnapshot: unknown,
  select: (snapshot: Snapshot) => Selection,
  isEqual: (one: Selection, other: Selection) => boolean,
): Selection {
  const last = useRef<{ readonly selection: Selection }>(undefined);
  return useSyncExternalStore(subscribe, () => {
    const selection = select(getSnapshot());
    if (!last.current || !isEqual(last.current.selection, selection)) last.current = { selection };
    return last.current.selection;
  });
}
