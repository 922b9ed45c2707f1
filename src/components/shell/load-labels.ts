/** The labels that must be there when nothing else has loaded. A browser that remembers a failed import needs the reload. */
export const LOAD_LABELS = {
  loadFailed: 'The game did not load. Try again, or reload the page.',
  tryAgain: 'Try again',
};

/** The host's word for one of them. Its labels may not have been checked yet. */
export function loadLabel(labels: Partial<typeof LOAD_LABELS> | undefined, name: keyof typeof LOAD_LABELS): string {
  return typeof labels?.[name] === 'string' ? labels[name] : LOAD_LABELS[name];
}
