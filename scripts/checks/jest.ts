// Runs the recipe for Jest as docs/installing.md gives it.
import { inHost } from '../helpers/in-host.ts';
import { run } from '../helpers/run.ts';
import { copySamples } from '../helpers/samples.ts';

await inHost('jest', (project) => {
  copySamples('docs/installing.md', ['jest.config.mjs', 'arcade.test.jsx'], project);
  const options = ['--json', '--cacheDirectory=.cache', '--setupFilesAfterEnv=./quiet.js'];
  const { numPassedTests } = JSON.parse(run(project, 'npx', '--no', '--', 'jest', ...options));
  console.log(`✓ the recipe's ${numPassedTests} tests pass under Jest, and log nothing`);
});
