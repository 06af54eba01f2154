// `npm test`: installs, builds and runs every package's tests. Arguments go to vitest.
import { pnpm } from './pnpm.mjs';
import { build, install } from './setup.mjs';

install();
build();
process.env.WEBLODE_SKIP_BUILD = '1';
pnpm(['exec', 'vitest', 'run', ...process.argv.slice(2)], { stdout: process.stdout });
