// Runs the parsers' tests with thousands of mutants in place of the usual few.
// Usage: pnpm fuzz [PACKAGE…]. FUZZ_RUNS sets how many, and FUZZ_SEED where they start.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const packages = new URL('../packages/', import.meta.url);
const vitest = fileURLToPath(new URL('../node_modules/vitest/vitest.mjs', import.meta.url));
const known = readdirSync(packages).filter((name) => name.startsWith('extract-'));
const asked = process.argv.slice(2);

if (!asked.every((name) => known.includes(name))) {
  console.error(`Choose from: ${known.join(', ')}.`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : known) {
  const { status } = spawnSync(process.execPath, [vitest, 'run', '--testTimeout=0'], {
    cwd: new URL(name, packages),
    env: { FUZZ_RUNS: '5000', ...process.env },
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
