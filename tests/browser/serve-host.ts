import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { installPacked } from '../../scripts/install-packed.ts';

/** Builds the host app for production against the packed package, and serves it on a free port. */
export default async function serveHost() {
  const { folder, remove } = installPacked();
  try {
    cpSync(new URL('host', import.meta.url), folder, { recursive: true });
    cpSync(new URL('../../examples/bricks/bricks.ts', import.meta.url), join(folder, 'bricks.ts'));
    const config = { root: folder, configFile: false, logLevel: 'error' } as const;
    await build(config);
    // The element's tests serve these files themselves, as a site with no build step would.
    process.env.ARCADE_PACKAGE = join(folder, 'node_modules/timecapsule-arcade');
    const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    process.env.ARCADE_HOST_URL = server.resolvedUrls.local[0];
    return () => server.close().finally(remove);
  } catch (error) {
    remove();
    throw error;
  }
}
