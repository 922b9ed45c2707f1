import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser'];

/** Launches the Chromium that `CHROMIUM` names, or the one on PATH, or else Playwright's own. WebGL is in software. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  };
}

function findChromium(): string | undefined {
  const { CHROMIUM } = process.env;
  if (!CHROMIUM) return NAMES.flatMap(onPath).find(isExecutable);
  const found = [resolve(CHROMIUM), ...onPath(CHROMIUM)].find(isExecutable);
  if (!found) throw new Error(`CHROMIUM is set to "${CHROMIUM}", which is not a program.`);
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
