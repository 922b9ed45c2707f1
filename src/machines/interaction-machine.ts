import { fromPromise, setup } from 'xstate';

/** Fetches the menus, touch, pads and sound when a visitor reaches for the game, or the first demo ends. */
export const interactionMachine = setup({
  types: { events: {} as { type: 'wanted' } },
  actors: { fetchCode: fromPromise<unknown>(async () => {}) },
}).createMachine({
  id: 'interaction',
  initial: 'unwanted',
  states: {
    unwanted: { on: { wanted: 'fetching' } },
    fetching: { invoke: { id: 'code', src: 'fetchCode', onDone: 'ready', onError: 'failed' } },
    failed: { on: { wanted: 'fetching' } },
    ready: {},
  },
});
