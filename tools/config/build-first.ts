import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Kernels and child processes run from built files, so a lone package's tests build them first. */
export function setup(): void {
  if (process.env.WEBLODE_SKIP_BUILD) return;
  const { name } = JSON.parse(readFileSync('package.json', 'utf8')) as { name: string };
  const turbo = fileURLToPath(new URL('../../scripts/turbo.mjs', import.meta.url));
  const build = ['run', 'build', `--filter=${name}...`, '--output-logs=errors-only'];
  execFileSync(process.execPath, [turbo, ...build], { stdio: 'inherit' });
}
