import type { LaunchOptions } from '@playwright/test';
import { findProgram } from './find-program.ts';

const NAMES = ['chromium', 'chromium-browser'];

/** Launches the Chromium that `CHROMIUM` names, or the one on PATH, or else Playwright's own. WebGL is in software. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: findProgram('CHROMIUM', NAMES),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  };
}
