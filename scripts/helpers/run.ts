import { spawnSync } from 'node:child_process';

/** Runs a program to its end and returns its output. It is silent unless it fails. */
export function run(cwd: string, program: string, ...args: string[]): string {
  const { status, error, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  if (error) throw error;
  if (status !== 0) throw new Error(`\`${program} ${args.join(' ')}\` failed in ${cwd}:\n${stdout}${stderr}`);
  return stdout;
}
