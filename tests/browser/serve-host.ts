import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { servePacked } from '../../scripts/helpers/serve-app.ts';

/** Serves host/, built against the packed package, at `ARCADE_HOST_URL`. Returns what stops it. */
export default async function serveHost(): Promise<() => void> {
  const { url, close } = await servePacked((project) => {
    cpSync(new URL('host', import.meta.url), project, { recursive: true });
    cpSync(new URL('../../examples/bricks/bricks.ts', import.meta.url), join(project, 'bricks.ts'));
    // The element's tests serve these files themselves, as a site with no build step would.
    process.env.ARCADE_PACKAGE = join(project, 'node_modules/timecapsule-arcade');
  });
  process.env.ARCADE_HOST_URL = url;
  return close;
}
