/** What the host's callback throws is the host's to hear about, and does not stop the game. */
export function tell<T>(callback: ((news: T) => void) | undefined, news: T): void {
  try {
    callback?.(news);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
