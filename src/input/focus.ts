/** The root or the part of it that has the focus. `:focus` would match nothing while another window is in front. */
export function focusIn(root: HTMLElement): Element | null {
  const { activeElement } = root.getRootNode() as Document | ShadowRoot;
  return root.contains(activeElement) ? activeElement : null;
}
