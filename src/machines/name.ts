export const LONGEST_NAME = 32;
/** What stands in the table until a score is signed. */
export const UNSIGNED = '---';

/** By characters, so that none is cut in half. */
export function cutName(name: string): string {
  return [...name.slice(0, 2 * LONGEST_NAME)].slice(0, LONGEST_NAME).join('');
}

/** Without stray spaces, control characters, or the marks that would turn the text around it backwards. */
export function tidyName(name: string): string {
  return name
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
}
