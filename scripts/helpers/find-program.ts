import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** The program that an environment variable names, or else the first of these that is on PATH. */
export function findProgram(variable: string, names: readonly string[]): string | undefined {
  const named = process.env[variable];
  if (!named) return names.flatMap(onPath).find(isExecutable);
  const found = [resolve(named), ...onPath(named)].find(isExecutable);
  if (!found) throw new Error(`${variable} is set to "${named}", which is not a program.`);
  return found;
}

function onPath(name: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => resolve(folder, name));
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
