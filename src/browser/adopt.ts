const sources = new WeakMap<CSSStyleSheet, string>();

/**
 * Styles the document or shadow root that an element is in. It needs no stylesheet link, and a strict CSP allows it.
 * Call it on each render: the element may have moved, or the host may have replaced the list of sheets.
 */
export function adopt(element: Element, css: string): void {
  const sheets = (element.getRootNode() as Document | ShadowRoot).adoptedStyleSheets;
  // The element's own window, which is not this one if React has a portal into a frame.
  const view = element.ownerDocument.defaultView;
  // jsdom has no adopted sheets, and a test needs none.
  if (!sheets || !view || sheets.some((sheet) => sources.get(sheet) === css)) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(css);
  sheets.push(sheet);
  sources.set(sheet, css);
}
