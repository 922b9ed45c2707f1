import type { CDPSession } from '@playwright/test';

export interface HeapWeight {
  readonly heapKB: number;
  readonly codeKB: number;
}

/** The part of V8's format that is read here. Each node is a run of numbers, one for each field. */
interface Snapshot {
  readonly snapshot: { readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]] } };
  readonly nodes: readonly number[];
  readonly strings: readonly string[];
}

/** V8 goes on compiling long after a warm-up, so its code is weighed apart from what the page itself keeps. */
export async function weighHeap(devtools: CDPSession): Promise<HeapWeight> {
  const { snapshot, nodes, strings } = await takeSnapshot(devtools);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = { heap: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const field = (name: string): number => nodes[node + fields.indexOf(name)] as number;
    const type = types[0][field('type')];
    // Buffers aside, what is native belongs to the browser, which counts it as nodes, listeners and contexts.
    const isBuffer = strings[field('name')]?.endsWith('JSArrayBufferData');
    if (type !== 'native' || isBuffer) bytes[type === 'code' ? 'code' : 'heap'] += field('self_size');
  }
  return { heapKB: Math.round(bytes.heap / 1000), codeKB: Math.round(bytes.code / 1000) };
}

async function takeSnapshot(devtools: CDPSession): Promise<Snapshot> {
  let text = '';
  const append = ({ chunk }: { chunk: string }): void => {
    text += chunk;
  };
  devtools.on('HeapProfiler.addHeapSnapshotChunk', append);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', append);
  return JSON.parse(text);
}
