/**
 * Runs in the page, on the root. Returns what is wrong with the layout of the screen that shows.
 * @param mayScroll says that a page may be longer than its box, since it then scrolls.
 */
export function misfits(root: HTMLElement, mayScroll: boolean): string[] {
  const stage = root.querySelector('[data-part=stage]');
  const faults = new Set<string>();
  const isSeen = (element: Element) => {
    for (let each = element; each !== stage; each = each.parentElement) {
      if (getComputedStyle(each).clipPath === 'inset(50%)') return false;
    }
    return element.checkVisibility({ visibilityProperty: true });
  };
  const cut = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const overlap = (a, b) => {
    const { left, right, top, bottom } = cut(a, b);
    return Math.min(right - left, bottom - top) > 0.6;
  };

  // The ink of each word, and each icon.
  const marks = [];
  const addText = (name: string, element: Element, rects: DOMRect[]) => {
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < 12) faults.add(`"${name}" is ${size} px`);
    for (const { left, right, top, bottom } of rects) {
      // A capital is seven eighths of an em high, and the last eighth of its width is blank.
      const [middle, half] = [(top + bottom) / 2, (size * 7) / 16];
      marks.push({ name, element, box: { left, right: right - size / 8, top: middle - half, bottom: middle + half } });
    }
  };
  const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (!isSeen(node.parentElement)) continue;
    for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()];
      if (rects.length > 1 && !node.parentElement.matches('bdi')) faults.add(`"${word}" is broken`);
      addText(word, node.parentElement, rects);
    }
  }
  for (const short of [...stage.querySelectorAll<HTMLElement>('[data-short]')].filter(isSeen)) {
    addText(short.dataset.short, short, [...short.getClientRects()]);
  }
  for (const icon of [...stage.querySelectorAll('svg, [data-part=pause-button], [data-by]')].filter(isSeen)) {
    const { left, right, top, bottom } = icon.getBoundingClientRect();
    // The pause sign is an em across, in the middle of its button.
    const inset = icon.matches('svg') ? 0 : (right - left - Number.parseFloat(getComputedStyle(icon).fontSize)) / 2;
    const box = { left: left + inset, right: right - inset, top: top + inset, bottom: bottom - inset };
    marks.push({ name: icon.closest<HTMLElement>('[data-part]').dataset.part, element: icon, box });
  }

  const targets = [...stage.querySelectorAll('button, input')].filter(isSeen).map((element) => {
    const box = element.getBoundingClientRect();
    const name = `the button ${element.ariaLabel ?? element.textContent}`;
    // A line of the table is as high as ten of them leave room for.
    const least = element.closest('[data-part=board]') ? 11.9 : element.closest('[data-part=letters]') ? 22 : 23.9;
    if (Math.min(box.width, box.height) < least) faults.add(`${name} is small`);
    return { name, element, box };
  });

  for (const things of [marks, targets]) {
    for (const thing of things) {
      const page = thing.element.closest('[data-part=page]');
      const frame = (page ?? stage).getBoundingClientRect();
      const { left, right, top, bottom } = thing.box;
      const below = page && mayScroll ? 0 : bottom - frame.bottom;
      if (Math.max(frame.left - left, right - frame.right, frame.top - top, below) > 0.6)
        faults.add(`${thing.name} is clipped`);
      thing.box = cut(thing.box, frame);
    }
    for (const [index, one] of things.entries()) {
      for (const other of things.slice(index + 1)) {
        if (overlap(one.box, other.box)) faults.add(`${one.name} overlaps ${other.name}`);
      }
    }
  }
  return [...faults];
}
