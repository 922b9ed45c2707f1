const sheets = new Map<string, CSSStyleSheet>();

/** Styles the document or shadow root that an element is in. It needs no stylesheet link, and a strict CSP allows it. */
export function adopt(element: Element, css: string): void {
  const scope = element.getRootNode() as Document | ShadowRoot;
  // jsdom has no adopted sheets, and a test needs none.
  if (!scope.adoptedStyleSheets) return;
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!scope.adoptedStyleSheets.includes(sheet)) scope.adoptedStyleSheets.push(sheet);
}
