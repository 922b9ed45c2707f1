/** A sheet does not keep the text that it was made from. */
type Sheet = CSSStyleSheet & { source?: string };

/**
 * Styles the document or shadow root that an element is in. It needs no stylesheet link, and a strict CSP allows it.
 * Call it on each render: the element may have moved, or the host may have replaced the list of sheets.
 */
export function adoptStyles(element: Element, css: string): void {
  const sheets: Sheet[] | undefined = (element.getRootNode() as Document | ShadowRoot).adoptedStyleSheets;
  // The element's own window, which is not this one if React has a portal into a frame.
  const view = element.ownerDocument.defaultView;
  // jsdom has no adopted sheets, and a test needs none.
  if (!sheets || !view || sheets.some(({ source }) => source === css)) return;
  const sheet: Sheet = new view.CSSStyleSheet();
  sheet.replaceSync(css);
  sheet.source = css;
  sheets.push(sheet);
}
