// A recipe imports its game from beside it, as a reader's page would.
export { bricks as default } from '../../examples/bricks/bricks.ts';
