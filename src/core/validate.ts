/** The error for a bad value: it names the cause, the valid values and what came instead. */
export function invalid(name: string, valid: string, got: unknown): RangeError {
  return new RangeError(`${name} must be ${valid}, not ${quote(got)}.`);
}

/** `a, b or c` */
export function either(choices: readonly string[]): string {
  return choices.join(', ').replace(/, (?=[^,]*$)/, ' or ');
}

/** Finds a name as people type it: letter case and outer spaces do not matter. */
export function choose<T extends string>(name: string, choices: readonly T[], got: unknown, ...others: string[]): T {
  const typed = typeof got === 'string' && got.trim().toLowerCase();
  const choice = choices.find((candidate) => candidate.toLowerCase() === typed);
  if (choice === undefined) throw invalid(name, either([...choices.map(quote), ...others]), got);
  return choice;
}

export function wholeNumber(name: string, low: number, high: number, got: unknown): number {
  if (typeof got === 'number' && Number.isInteger(got) && got >= low && got <= high) return got;
  throw invalid(name, high === low + 1 ? `${low} or ${high}` : `a whole number from ${low} to ${high}`, got);
}

export function flag(name: string, got: unknown): boolean {
  if (typeof got !== 'boolean') throw invalid(name, 'true or false', got);
  return got;
}

export function list<T>(name: string, most: number, got: readonly T[]): readonly T[] {
  if (!Array.isArray(got)) throw invalid(name, 'a list', got);
  if (got.length > most) throw invalid(`${name}: its length`, `at most ${most}`, got.length);
  // Unlike the list itself, the copy has no holes for `forEach` to skip.
  return [...got];
}

/** An object with no keys but these, if any are given, so that a misspelt one is not silently ignored. */
export function record<T extends object>(name: string, got: T | undefined, keys?: readonly string[]): T {
  if (typeof got !== 'object' || got === null || Array.isArray(got)) throw invalid(name, 'an object', got);
  const stranger = keys && Object.keys(got).find((key) => !keys.includes(key));
  if (keys && stranger !== undefined) throw invalid(`a key in ${name}`, either(keys), stranger);
  return got;
}

/** The entries of an object whose keys are read as people type them, less those that are null or undefined. */
export function entriesOf<Key extends string>(name: string, got: object, keys: readonly Key[]): [Key, unknown][] {
  return Object.entries(record(name, got))
    .filter(([, value]) => value != null)
    .map(([key, value]) => [choose(`A name in ${name}`, keys, key), value]);
}

function quote(value: unknown): string {
  if (typeof value === 'string') return `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  if (Array.isArray(value)) return 'this list';
  return Object(value) === value ? `this ${typeof value}` : String(value);
}
