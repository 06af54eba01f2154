import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const WEBLODE = fileURLToPath(new URL('../dist/weblode.js', import.meta.url));

/** Starts the built command in a folder, where its default database then is. */
export function start(cwd, args, env = {}) {
  return spawn(process.execPath, [WEBLODE, ...args], {
    cwd,
    env: { ...process.env, WEBLODE_DB: '', ...env },
  });
}

/** Runs it to the end. `rows` is stdout read as JSON Lines. */
export async function weblode(cwd, args, { input = '', env = {} } = {}) {
  const child = start(cwd, args, env);
  child.stdin.on('error', () => {}).end(input);
  const [[code], stdout, stderr] = await Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
  ]);
  return {
    code,
    stdout,
    stderr,
    get rows() {
      return stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  };
}
