import childProcess, { type ChildProcess, type ForkOptions } from 'node:child_process';
import type { Socket } from 'node:net';

/** What the pool asks for by default. A test fails if the two drift apart. */
const ARGS = [JSON.stringify({ maxMemory: 2 * 2 ** 30, plugins: [] })];
const OPTIONS: ForkOptions = {
  execArgv: [],
  env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  serialization: 'advanced',
  stdio: ['pipe', 'ignore', 'pipe', 'ipc'],
};

/**
 * Starts a parsing process now, so that it loads while the command does. The pool gets it in place
 * of the first that it forks, if it asks for just the same. If not, it is never given a file.
 */
export function startChildEarly(entry: string): void {
  const { fork } = childProcess;
  const child = fork(entry, ARGS, OPTIONS).on('error', () => {});
  const handles = [child, child.channel, child.stdin as Socket, child.stderr as Socket];
  for (const handle of handles) handle?.unref();
  const discard = (): void => void child.kill('SIGKILL');
  process.on('exit', discard);

  childProcess.fork = ((...request: Parameters<typeof fork>): ChildProcess => {
    childProcess.fork = fork;
    const isSame = JSON.stringify(request) === JSON.stringify([entry, ARGS, OPTIONS]);
    if (!isSame || !child.connected || !child.pid) {
      discard();
      return fork(...request);
    }
    for (const handle of handles) handle?.ref();
    return child;
  }) as typeof fork;
}
