import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, installProject, inTemporaryFolder, pack } from './install-packed.ts';

export const HOSTS = join(CHECKOUT, 'scripts/checks/hosts');

/** Lends `use` a copy of a folder of checks/hosts, with the tarball and the folder's own dependencies installed. */
export function inHost(name: string, use: (project: string) => unknown): Promise<void> {
  return inTemporaryFolder((project) => {
    cpSync(join(HOSTS, name), project, { recursive: true });
    installProject(pack(), project, JSON.parse(readFileSync(join(project, 'package.json'), 'utf8')));
    return use(project);
  });
}
