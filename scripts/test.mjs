// `npm test`: installs, builds and runs every package's tests. Arguments go to turbo.
import { pnpm } from './pnpm.mjs';
import { build, install } from './setup.mjs';

install();
build();
// Each vitest already uses every core.
const oneAtATime = ['--concurrency=1', '--continue', '--only', '--log-prefix=none'];
pnpm(
  ['exec', 'node', 'scripts/turbo.mjs', 'run', 'test', ...oneAtATime, ...process.argv.slice(2)],
  {
    stdout: process.stdout,
  },
);
