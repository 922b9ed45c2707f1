import { assign, fromPromise, setup } from 'xstate';

/** When Three.js is fetched. */
export type WebglPolicy = 'never' | 'onReach' | 'atOnce';

export type RendererEvent =
  | { type: 'configure'; policy: WebglPolicy }
  /** The visitor has reached for the game, with the pointer, the focus, a finger or a pad, or a game has started. */
  | { type: 'reach' }
  /** Three.js has its first picture ready. */
  | { type: 'drawn' }
  | { type: 'contextLost' }
  | { type: 'contextRestored' }
  /** There is no WebGL 2 context to be had, or a shader did not compile. */
  | { type: 'broken' }
  /** The canvases have been let go, since React has hidden the game. */
  | { type: 'released' };

/** Which renderer draws. It is Three.js in `webgl.drawing`, and the 2D canvas in every other state. */
export const rendererMachine = setup({
  types: { context: {} as { readonly policy: WebglPolicy; readonly reached: boolean }, events: {} as RendererEvent },
  actors: { fetchThree: fromPromise<unknown>(async () => {}) },
  guards: {
    wanted: ({ context: { policy, reached } }) => policy === 'atOnce' || (policy === 'onReach' && reached),
    forbids: ({ event }) => event.type === 'configure' && event.policy === 'never',
  },
  actions: {
    notePolicy: assign(({ event }) => (event.type === 'configure' ? { policy: event.policy } : {})),
    noteReach: assign({ reached: true }),
  },
}).createMachine({
  id: 'renderer',
  context: { policy: 'never', reached: false },
  initial: 'canvas',
  on: { configure: [{ guard: 'forbids', target: '.canvas', actions: 'notePolicy' }, { actions: 'notePolicy' }] },
  states: {
    canvas: { on: { reach: { actions: 'noteReach' } }, always: { guard: 'wanted', target: 'fetching' } },
    fetching: { invoke: { id: 'three', src: 'fetchThree', onDone: 'webgl', onError: 'notFetched' } },
    notFetched: { on: { reach: 'fetching' } },
    webgl: {
      initial: 'starting',
      on: { contextLost: '.lost', broken: '.unavailable', released: '.starting' },
      states: {
        starting: { on: { drawn: 'drawing' } },
        drawing: {},
        lost: { on: { contextRestored: 'starting' } },
        unavailable: {},
      },
    },
  },
});
