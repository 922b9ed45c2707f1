// In the element's build, this is what the overlay and `@xstate/react` get for React's own packages.
// `preact/compat` would do too, but it cannot be tree-shaken, and most of it is for forms and Suspense.
import { type Component, type ComponentChildren, type Ref, render } from 'preact';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';

export { createContext, createElement } from 'preact';
export * from 'preact/hooks';
export { useLayoutEffect as useInsertionEffect };

type Props = Readonly<Record<string, unknown>>;

export function createRoot(element: HTMLElement) {
  // Preact would take what is there for markup from a server.
  element.replaceChildren();
  return { render: (contents: ComponentChildren) => render(contents, element), unmount: () => render(null, element) };
}

/** Preact renders a root at once. */
export function flushSync(work: () => void): void {
  work();
}

export function forwardRef(component: (props: Props, ref: Ref<unknown> | undefined) => ComponentChildren) {
  return ({ ref, ...props }: Props & { readonly ref?: Ref<unknown> }): ComponentChildren => component(props, ref);
}

export function memo(component: (props: Props) => ComponentChildren) {
  return function Memo(this: Component<Props>, props: Props): ComponentChildren {
    this.shouldComponentUpdate ??= (next) => Object.keys(next).some((name) => next[name] !== this.props[name]);
    return component(props);
  };
}

export function useSyncExternalStoreWithSelector<Snapshot, Selection>(
  subscribe: (onChange: () => void) => () => void,
  getSnapshot: () => Snapshot,
  _getServerSnapshot: unknown,
  select: (snapshot: Snapshot) => Selection,
  isEqual: (one: Selection, other: Selection) => boolean,
): Selection {
  const [, renderAgain] = useReducer<object, void>(() => ({}), {});
  const selection = select(getSnapshot());
  const shown = useRef({ selection, select });
  shown.current.select = select;
  if (!isEqual(shown.current.selection, selection)) shown.current.selection = selection;
  useLayoutEffect(() => {
    const check = (): void => {
      if (!isEqual(shown.current.selection, shown.current.select(getSnapshot()))) renderAgain();
    };
    check();
    return subscribe(check);
  }, [subscribe]);
  return shown.current.selection;
}

export function useSyncExternalStore<Snapshot>(
  subscribe: (onChange: () => void) => () => void,
  getSnapshot: () => Snapshot,
): Snapshot {
  return useSyncExternalStoreWithSelector(subscribe, getSnapshot, undefined, (snapshot) => snapshot, Object.is);
}
