/** In markup people write `lives="5"`. What is not a number is passed on, for the error to quote. */
export function readNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : (value ?? undefined);
}
