const adopted = new WeakMap<Node, Set<string>>();

/** Styles the document or shadow root that an element is in. It needs no stylesheet link, and a strict CSP allows it. */
export function adopt(element: Element, css: string): void {
  const scope = element.getRootNode() as Document | ShadowRoot;
  const done = adopted.get(scope) ?? new Set();
  const view = element.ownerDocument.defaultView;
  // jsdom has no adopted sheets, and a test needs none.
  if (!scope.adoptedStyleSheets || !view || done.has(css)) return;
  // The element's own window, which is not this one if React has a portal into a frame.
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(css);
  scope.adoptedStyleSheets.push(sheet);
  adopted.set(scope, done.add(css));
}
