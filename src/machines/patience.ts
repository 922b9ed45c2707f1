import { fromCallback } from 'xstate';

const PATIENCE_MS = 5000;

/** Sends `slow` once the host's store has had five seconds. It is not an `after`, since frames stop while nobody looks. */
export const patience = fromCallback(({ sendBack }) => {
  const timer = setTimeout(() => sendBack({ type: 'slow' }), PATIENCE_MS);
  return () => clearTimeout(timer);
});
