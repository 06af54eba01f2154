// Imports no package, so that a program can run it before it loads the rest.
import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { type ChildSettings, DEFAULT_MAX_MEMORY } from './protocol.js';

const DEFAULTS: ChildSettings = { maxMemory: DEFAULT_MAX_MEMORY, plugins: [] };

let early: ChildProcess | undefined;

/** For the first pool to take, if it has the default settings. It keeps no program from ending. */
export function forkEarly(): void {
  early ??= forkChild(DEFAULTS).on('error', (): void => {});
  keepOwnerAlive(early, false);
}

export function takeChild(settings: ChildSettings): ChildProcess {
  const child = early;
  early = undefined;
  const isUsual = settings.maxMemory === DEFAULTS.maxMemory && settings.plugins.length === 0;
  if (child?.connected && child.pid && isUsual) {
    keepOwnerAlive(child, true);
    return child;
  }
  child?.kill('SIGKILL');
  return forkChild(settings);
}

export function keepOwnerAlive(child: ChildProcess, isKept: boolean): void {
  for (const handle of [child, child.channel, child.stdin as Socket, child.stderr as Socket]) {
    handle?.[isKept ? 'ref' : 'unref']();
  }
}

function forkChild(settings: ChildSettings): ChildProcess {
  const entry = createRequire(import.meta.url).resolve('#parsing-process');
  return fork(entry, [JSON.stringify(settings)], {
    // The owner's flags, such as --inspect or --eval, are not meant for a parser.
    execArgv: [],
    env: environmentFor(settings),
    serialization: 'advanced',
    stdio: ['pipe', 'ignore', 'pipe', 'ipc'],
  });
}

/** Our parsers make no requests, and loading certificates can double the time Node takes to start. */
function environmentFor({ plugins }: ChildSettings): NodeJS.ProcessEnv {
  return plugins.length > 0 ? process.env : { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
}
