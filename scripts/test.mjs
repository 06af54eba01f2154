// `npm test`: installs, builds and runs every package's tests. Arguments go to vitest.
import { join } from 'node:path';
import { pnpm, ROOT } from './pnpm.mjs';
import { build, install } from './setup.mjs';

install();
build();
process.env.WEBLODE_SKIP_BUILD = '1';
// From Node 22 on, the hundreds of processes that the tests start then share their compiled code.
process.env.NODE_COMPILE_CACHE ??= join(ROOT, 'node_modules/.cache/node');
pnpm(['exec', 'vitest', 'run', ...process.argv.slice(2)], { stdout: process.stdout });
