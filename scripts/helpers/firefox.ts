import { type Browser, type LaunchOptions, launch } from 'puppeteer-core';
import { findProgram } from './find-program.ts';

const NAMES = ['firefox-esr', 'firefox'];

/** Launches the Firefox that `FIREFOX` names, or the one on PATH. It is headless by default, and then has no WebGL. */
export function launchFirefox(options: LaunchOptions = {}): Promise<Browser> {
  const executablePath = findProgram('FIREFOX', NAMES);
  if (!executablePath) throw new Error('There is no Firefox on PATH. Install it, or set FIREFOX to where it is.');
  return launch({ browser: 'firefox', executablePath, ...options });
}
