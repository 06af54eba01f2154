import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const TIMEOUT_MS = 20 * 60_000;

// What the checkout's own npm and pnpm pass down must not shape an install outside it.
export const OUTSIDE_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(?:NODE_PATH|WEBLODE_.*|npm_(?:execpath|config_user_agent))$/.test(name),
  ),
);

/** Returns a program's stdout, or throws with all that it printed. */
export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const options = { cwd, env: OUTSIDE_ENV, timeout: TIMEOUT_MS, maxBuffer: 2 ** 28 };
  const { stdout } = await promisify(execFile)(command, args, options);
  return stdout;
}

/** Makes a new npm project in `folder` and installs into it. */
export async function installInto(folder: string, specs: string[]): Promise<string> {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true }));
  const quietly = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'];
  await run(folder, 'npm', 'install', '--engine-strict', ...quietly, ...specs);
  return folder;
}
