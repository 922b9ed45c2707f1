import { expect, waitFor } from 'storybook/test';

/** Waits for the first picture of an `<Arcade>`, given its root. */
export async function drawn(root: Element): Promise<void> {
  await waitFor(() => expect(root).toHaveAttribute('data-renderer'), { timeout: 30_000 });
}
