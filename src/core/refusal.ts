/** The error for a bad value: it names the cause, the valid values and what came instead. */
export function refusal(name: string, valid: string, got: unknown): RangeError {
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
  if (choice === undefined) throw refusal(name, either([...choices.map(quote), ...others]), got);
  return choice;
}

export function wholeNumber(name: string, low: number, high: number, got: unknown): number {
  if (typeof got === 'number' && Number.isInteger(got) && got >= low && got <= high) return got;
  throw refusal(name, high === low + 1 ? `${low} or ${high}` : `a whole number from ${low} to ${high}`, got);
}

function quote(value: unknown): string {
  if (typeof value === 'string') return `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  return Object(value) === value ? `this ${typeof value}` : String(value);
}
