import { writeFileSync } from 'node:fs';
import { createFont, type FontEditor, type TTF, woff2 } from 'fonteditor-core';
import { RARE_LETTERS } from '../../../src/components/overlay/rare-letters.ts';
import { CAP_HEIGHT, GLYPHS, HANGING, MARKS, type Picture, WIDTH } from './glyphs.ts';

const FAMILY: string = 'TimeCapsule Arcade';
const FOLDER: URL = new URL('../../../src/components/overlay/', import.meta.url);

// Font units to a pixel. The format forbids an em under 16 units, and small coordinates compress best.
const UNIT: number = 8;
const EM: number = 8 * UNIT;
const ADVANCE: number = (WIDTH + 1) * UNIT;
// The same room above the capitals as below them centres them in a line box of any height.
const DESCENT: number = UNIT;
const ASCENT: number = CAP_HEIGHT * UNIT + DESCENT;
// The library would stamp the current time, and no two builds would match.
const TIMESTAMP: number = Date.UTC(1978, 5, 1);

interface Edge {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

/** Only sides between ink and paper count: a side shared by two pixels would show as a hairline. */
function boundary(picture: Picture, top: number): Edge[] {
  const inked = (x: number, y: number): boolean => picture[top - 1 - y]?.[x] === '#';
  const edges: Edge[] = [];
  for (let x: number = 0; x < WIDTH; x++) {
    for (let y: number = top - picture.length; y < top; y++) {
      if (!inked(x, y)) continue;
      // TrueType fills what lies to the right of an edge.
      if (!inked(x - 1, y)) edges.push({ x, y, dx: 0, dy: 1 });
      if (!inked(x, y + 1)) edges.push({ x, y: y + 1, dx: 1, dy: 0 });
      if (!inked(x + 1, y)) edges.push({ x: x + 1, y: y + 1, dx: 0, dy: -1 });
      if (!inked(x, y - 1)) edges.push({ x: x + 1, y, dx: -1, dy: 0 });
    }
  }
  return edges;
}

function successor(edge: Edge, edges: readonly Edge[]): Edge | undefined {
  const onward: Edge[] = edges.filter(({ x, y }: Edge): boolean => x === edge.x + edge.dx && y === edge.y + edge.dy);
  // Where pixels touch only at a corner, turning left keeps them in one contour, which takes fewer bytes.
  return onward.find(({ dx, dy }: Edge): boolean => dx === -edge.dy && dy === edge.dx) ?? onward[0];
}

function outline(picture: Picture, top: number): TTF.Contour[] {
  const edges: Edge[] = boundary(picture, top);
  const unvisited: Set<Edge> = new Set(edges);
  const contours: TTF.Contour[] = [];
  for (const start of unvisited) {
    const corners: TTF.Contour = [];
    let edge: Edge | undefined = start;
    while (edge && unvisited.delete(edge)) {
      const next: Edge | undefined = successor(edge, edges);
      if (next && next.dx !== edge.dx) corners.push({ x: next.x * UNIT, y: next.y * UNIT, onCurve: true });
      edge = next;
    }
    contours.push(corners);
  }
  return contours;
}

function codePoints(character: string): number[] {
  const spellings: string[] = character === ' ' ? [' ', '\u00a0'] : [character, character.toLowerCase()];
  // The small İ is two characters.
  return [...new Set(spellings)]
    .filter(({ length }: string): boolean => length === 1)
    .map((spelling: string): number => spelling.charCodeAt(0));
}

/** `top` is how many pixels above the baseline the picture begins. */
function glyph(picture: Picture, unicode: number[], top: number = CAP_HEIGHT): TTF.Glyph {
  const contours: TTF.Contour[] = outline(picture, top);
  const points: TTF.Point[] = contours.length > 0 ? contours.flat() : [{ x: 0, y: 0, onCurve: true }];
  const xs: number[] = points.map(({ x }: TTF.Point): number => x);
  const ys: number[] = points.map(({ y }: TTF.Point): number => y);
  return {
    name: '',
    unicode,
    contours,
    advanceWidth: ADVANCE,
    leftSideBearing: Math.min(...xs),
    xMin: Math.min(...xs),
    xMax: Math.max(...xs),
    yMin: Math.min(...ys),
    yMax: Math.max(...ys),
  };
}

/** The capitals of Latin-1 and Latin Extended-A, and Romanian's two, that are a letter and one mark. */
const ACCENTED: string[] = [
  ...Array.from({ length: 0xc0 }, (_, index) => String.fromCharCode(0xc0 + index)),
  'Ș',
  'Ț',
].filter(
  (character: string): boolean =>
    character === character.toUpperCase() && MARKS.has(character.normalize('NFD').slice(1)),
);

function accentedGlyph(character: string): TTF.Glyph {
  const [letter = '', mark = ''] = character.normalize('NFD');
  const [body, accent] = [GLYPHS.get(letter) ?? [], MARKS.get(mark) ?? []];
  if (HANGING.includes(mark)) return glyph([...body, ...accent], codePoints(character));
  // The letter gives up a row, so that its accent stays clear of the line above.
  const shorter: Picture = body.filter((_, row) => row !== CAP_HEIGHT - 2);
  return glyph([...accent, '.....', ...shorter], codePoints(character), CAP_HEIGHT + 2);
}

function glyphFor(character: string): TTF.Glyph {
  const picture: Picture | undefined = GLYPHS.get(character);
  return picture ? glyph(picture, codePoints(character)) : accentedGlyph(character);
}

function writeFont(name: string, characters: readonly string[]): void {
  const font: FontEditor.Font = createFont();
  const tables: TTF.TTFObject = font.get();

  // The format reserves the first glyph for missing characters. Browsers use another font for those.
  // Glyphs in code point order collapse into a few ranges in the character map.
  tables.glyf = [glyph([], []), ...characters.toSorted().map(glyphFor)];
  tables.name = {
    fontFamily: FAMILY,
    fontSubFamily: 'Regular',
    uniqueSubFamily: FAMILY,
    version: 'Version 1.0',
    fullName: FAMILY,
    postScriptName: FAMILY.replace(' ', ''),
  };
  Object.assign(tables.head, { unitsPerEm: EM, created: TIMESTAMP, modified: TIMESTAMP });
  Object.assign(tables.hhea, { ascent: ASCENT, descent: -DESCENT, lineGap: 0 });
  // Format 3 leaves out the glyph names.
  Object.assign(tables.post, { format: 3, isFixedPitch: 1, underlinePosition: -UNIT, underlineThickness: UNIT });
  // Platforms disagree on which set of vertical metrics to read, so all three say the same.
  Object.assign(tables['OS/2'], {
    sTypoAscender: ASCENT,
    sTypoDescender: -DESCENT,
    sTypoLineGap: 0,
    usWinAscent: ASCENT,
    usWinDescent: DESCENT,
    sxHeight: CAP_HEIGHT * UNIT,
    sCapHeight: CAP_HEIGHT * UNIT,
    yStrikeoutSize: UNIT,
    yStrikeoutPosition: 4 * UNIT,
    // The library's defaults for these suit its own, much larger em.
    ySubscriptXSize: EM / 2,
    ySubscriptYSize: EM / 2,
    ySubscriptYOffset: UNIT,
    ySuperscriptXSize: EM / 2,
    ySuperscriptYSize: EM / 2,
    ySuperscriptYOffset: EM / 2,
    achVendID: '',
  });

  const bytes: Buffer = font.write({ type: 'woff2', toBuffer: true });
  writeFileSync(new URL(name, FOLDER), bytes);
  console.log(`${name}: ${characters.length} glyphs, ${bytes.length} bytes`);
}

await woff2.init();
// Most pages show none of the second, and never fetch it.
const isRare = (character: string): boolean => RARE_LETTERS.test(character);
const characters: string[] = [...GLYPHS.keys(), ...ACCENTED];
writeFont(
  'arcade.woff2',
  characters.filter((character: string): boolean => !isRare(character)),
);
writeFont('rare-letters.woff2', characters.filter(isRare));
