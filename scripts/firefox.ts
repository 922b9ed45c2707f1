import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { type Browser, type LaunchOptions, launch } from 'puppeteer-core';

const NAMES = ['firefox-esr', 'firefox'];

/** Launches the Firefox that `FIREFOX` names, or the one on PATH. It is headless by default, and then has no WebGL. */
export function launchFirefox(options: LaunchOptions = {}): Promise<Browser> {
  return launch({ browser: 'firefox', executablePath: findFirefox(), ...options });
}

function findFirefox(): string {
  const { FIREFOX, PATH = '' } = process.env;
  const onPath = (name: string): string[] => PATH.split(delimiter).map((folder) => resolve(folder, name));
  const found = (FIREFOX ? [resolve(FIREFOX), ...onPath(FIREFOX)] : NAMES.flatMap(onPath)).find(isExecutable);
  if (found) return found;
  throw new Error(
    FIREFOX
      ? `FIREFOX is set to "${FIREFOX}", which is not a program.`
      : 'There is no Firefox on PATH. Install it, or set FIREFOX to where it is.',
  );
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
