import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { installPacked } from './install-packed.ts';
import { type Served, serveFolder } from './serve-folder.ts';

export interface ServedApp extends Served {
  /** All the JavaScript that was built. */
  readonly code: string;
}

/** Builds the index.html of a project and serves it on a free port. */
export async function serveApp(root: string, mode = 'production'): Promise<ServedApp> {
  const define = { 'process.env.NODE_ENV': JSON.stringify(mode) };
  const { output } = (await build({ root, define, configFile: false, logLevel: 'error' })) as Rolldown.RolldownOutput;
  const code = output.map((file) => (file.type === 'chunk' ? file.code : '')).join('\n');
  return { ...(await serveFolder(join(root, 'dist'))), code };
}

/** Serves the app that `write` puts in a new project, which has the packed package installed. Closing removes it. */
export async function servePacked(write: (project: string) => void): Promise<Served> {
  const { folder, remove } = installPacked();
  try {
    write(folder);
    const { url, close } = await serveApp(folder);
    return {
      url,
      close() {
        close();
        remove();
      },
    };
  } catch (error) {
    remove();
    throw error;
  }
}
