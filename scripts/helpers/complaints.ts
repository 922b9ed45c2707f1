import type { Page } from '@playwright/test';

const SERIOUS = ['error', 'warning', 'assert'];
/** The software renderer says this whenever its picture is read back. */
const STALL = 'GPU stall due to ReadPixels';

interface Tolerance {
  /** It is matched against a message followed by its source's URL in brackets. */
  readonly excused?: RegExp;
  /** Whether any message at all is a complaint, and not only an error or a warning. */
  readonly silent?: boolean;
}

/** A list that grows with what a page in Chromium throws and logs from now on. */
export function complaintsOf(page: Page, { excused, silent }: Tolerance = {}): string[] {
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.stack ?? error.message));
  page.on('console', (message) => {
    const text = `${message.text()} (${message.location().url})`;
    const counts = silent || SERIOUS.includes(message.type());
    if (counts && !text.includes(STALL) && !excused?.test(text)) complaints.push(text);
  });
  return complaints;
}
