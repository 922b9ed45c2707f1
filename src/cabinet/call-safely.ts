/** Calls one of the host's callbacks. What it throws reaches the page as an uncaught error, and stops no game. */
export function callSafely<T>(callback: ((value: T) => void) | undefined, value: T): void {
  try {
    callback?.(value);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
