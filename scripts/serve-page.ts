import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import type { ArcadeProps } from '../src/index.ts';
import { installPacked } from './install-packed.ts';

export interface Served {
  address(props: ArcadeProps): string;
  close(): Promise<void>;
}

/** Builds page/ for production against the packed package, and serves it on a free port. */
export async function servePage(): Promise<Served> {
  const { folder, remove } = installPacked();
  try {
    const root = join(folder, 'page');
    cpSync(new URL('page', import.meta.url), root, { recursive: true });
    const config = { root, configFile: false, logLevel: 'error' } as const;
    await build(config);
    const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    return {
      address: (props) => `${server.resolvedUrls?.local[0]}?${new URLSearchParams({ props: JSON.stringify(props) })}`,
      close: () => server.close().finally(remove),
    };
  } catch (error) {
    remove();
    throw error;
  }
}
