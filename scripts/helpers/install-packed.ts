import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { run } from './run.ts';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'storybook-static', 'test-results', '.samples'];

interface Installed {
  /** A project outside the checkout, with the package and its peers in its node_modules. */
  readonly folder: string;
  remove(): void;
}

/** Builds and packs the working tree, and installs the tarball as a user would. The checkout is left as it was. */
export function installPacked(): Installed {
  const folder = temporaryFolder();
  try {
    install(pack(), folder);
    return { folder, remove: () => remove(folder) };
  } catch (error) {
    remove(folder);
    throw error;
  }
}

/** In CI, `ARCADE_TARBALL` names the one tarball that every check installs. */
let tarball = process.env.ARCADE_TARBALL && resolve(process.env.ARCADE_TARBALL);

/** The path of the working tree's tarball. It is built once, from a copy, so that runs can overlap. */
export function pack(): string {
  if (tarball) return tarball;
  const destination = temporaryFolder();
  process.once('exit', () => remove(destination));
  const staging = copySource();
  try {
    symlinkSync(join(CHECKOUT, 'node_modules'), join(staging, 'node_modules'), 'junction');
    run(staging, 'npm', 'run', 'build');
    // `prepack` could take the linked node_modules for a broken one, and empty it.
    run(staging, 'npm', 'pack', '--ignore-scripts', '--pack-destination', destination);
    tarball = join(destination, `${manifest.name}-${manifest.version}.tgz`);
    return tarball;
  } finally {
    remove(staging);
  }
}

/** Makes `folder` a project that depends on the package, given as a tarball or a URL, on its peers, and on `more`. */
export function install(source: string, folder: string, more: Readonly<Record<string, string>> = {}): void {
  const versions: Record<string, string> = manifest.devDependencies;
  const peers = Object.keys(manifest.peerDependencies).map((name) => [name, versions[name]]);
  const dependencies = { ...Object.fromEntries(peers), ...more };
  installProject(source, folder, { name: 'host', private: true, type: 'module', dependencies });
}

/** Installs a project in `folder`, with the package taken from `source`, wherever the project says that it is. */
export function installProject(source: string, folder: string, project: object): void {
  writeFileSync(join(folder, 'package.json'), JSON.stringify(project, null, 2));
  // npm keeps the locked versions of what the project needs and drops the rest, so a new release cannot change a run.
  cpSync(join(CHECKOUT, 'package-lock.json'), join(folder, 'package-lock.json'));
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', '--package-lock', source);
}

/** Copies the working tree, less what is installed or built, to a temporary folder. */
export function copySource(): string {
  const copy = temporaryFolder();
  for (const name of readdirSync(CHECKOUT)) {
    if (!NOT_SOURCE.includes(name)) cpSync(join(CHECKOUT, name), join(copy, name), { recursive: true });
  }
  return copy;
}

/** Lends an empty folder outside the checkout to `use`, and removes it whatever happens. */
export async function inTemporaryFolder(use: (folder: string) => unknown): Promise<void> {
  const folder = temporaryFolder();
  try {
    await use(folder);
  } finally {
    remove(folder);
  }
}

function temporaryFolder(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), `${manifest.name}-`)));
}

export function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}
