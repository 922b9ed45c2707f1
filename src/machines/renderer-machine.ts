import { assign, fromPromise, type SnapshotFrom, setup } from 'xstate';

/** When Three.js is fetched. */
export type WebglPolicy = 'never' | 'onReach' | 'atOnce';

export type RendererEvent =
  | { type: 'configure'; policy: WebglPolicy }
  /** The visitor has reached for the game, with the pointer, the focus, a finger or a pad, or a game has started. */
  | { type: 'reach' }
  /** Three.js has its first picture ready. */
  | { type: 'drawn' }
  /** A look's code has been asked for. If it did not come, `missing` names the look, and `classic` is drawn. */
  | { type: 'lookFetched'; missing: string | undefined }
  | { type: 'contextLost' }
  | { type: 'contextRestored' }
  /** There is no WebGL 2 context to be had, or a shader did not compile. */
  | { type: 'broken' }
  /** The canvases have been let go, since React has hidden the game, or the look needs another kind of context. */
  | { type: 'released' };

export interface RendererContext {
  readonly policy: WebglPolicy;
  readonly reached: boolean;
  readonly missingLook?: string | undefined;
}

/** Which renderer draws. It is Three.js in `webgl.drawing`, and the 2D canvas in every other state. */
export const rendererMachine = setup({
  types: { context: {} as RendererContext, events: {} as RendererEvent },
  actors: { fetchThree: fromPromise<unknown>(async () => {}) },
  guards: {
    wanted: ({ context: { policy, reached } }) => policy === 'atOnce' || (policy === 'onReach' && reached),
    forbids: ({ event }) => event.type === 'configure' && event.policy === 'never',
  },
  actions: {
    notePolicy: assign(({ event }) => (event.type === 'configure' ? { policy: event.policy } : {})),
    noteLook: assign(({ event }) => (event.type === 'lookFetched' ? { missingLook: event.missing } : {})),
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
    notFetched: { tags: 'failed', on: { reach: 'fetching' } },
    webgl: {
      initial: 'starting',
      on: { contextLost: '.lost', broken: '.unavailable', released: '.starting', lookFetched: { actions: 'noteLook' } },
      states: {
        starting: { on: { drawn: 'drawing' } },
        drawing: {},
        lost: { tags: 'failed', on: { contextRestored: 'starting' } },
        unavailable: { tags: 'failed' },
      },
    },
  },
});

/** Whether a look other than `classic` is drawn, or on its way. */
export function canDraw(snapshot: SnapshotFrom<typeof rendererMachine>, look: string): boolean {
  const { policy, missingLook } = snapshot.context;
  return policy !== 'never' && missingLook !== look && !snapshot.hasTag('failed');
}
