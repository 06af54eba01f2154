import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/**
 * Runs the pinned pnpm through npx, so that npm is all a machine needs. Its output goes to stderr
 * unless `stdout` says otherwise. If it fails, this process exits too.
 */
export function pnpm(args, { stdout = process.stderr } = {}) {
  const { status, error } = spawnSync('npx', ['-y', packageManager, ...args], {
    cwd: ROOT,
    env: withoutNpmSettings(),
    stdio: ['ignore', stdout, process.stderr],
    shell: process.platform === 'win32',
  });
  if (status === 0) return;
  console.error(`\`pnpm ${args.join(' ')}\` failed${error ? `: ${error.message}` : '.'}`);
  process.exit(1);
}

/** The silence that keeps npm's banner off stdout would hide pnpm's errors too. */
function withoutNpmSettings() {
  return { ...process.env, npm_config_loglevel: 'warn' };
}
