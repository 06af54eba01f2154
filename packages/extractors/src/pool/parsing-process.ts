import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { ExtractError } from '@weblode/extract-core';
import { type ChildSettings, type FromChild, OUT_OF_MEMORY, type ToChild } from './protocol.js';

const KEPT_ERROR_LENGTH = 16 * 1024;

/** One child process. */
export class ParsingProcess {
  /** Settles when the process is gone, with the error for a file that it was reading. */
  readonly ended: Promise<ExtractError>;
  readonly #child: ChildProcess;

  constructor(settings: ChildSettings, onMessages: (messages: FromChild[]) => void) {
    const entry = createRequire(import.meta.url).resolve('#parsing-process');
    const child = fork(entry, [JSON.stringify(settings)], {
      // The owner's flags, such as --inspect or --eval, are not meant for a parser.
      execArgv: [],
      env: environmentFor(settings),
      serialization: 'advanced',
      stdio: ['pipe', 'ignore', 'pipe', 'ipc'],
    });
    this.#child = child.on('message', onMessages);
    let errorOutput = '';
    child.stderr?.on('data', (chunk: Buffer): void => {
      errorOutput = (errorOutput + chunk).slice(-KEPT_ERROR_LENGTH);
    });
    this.ended = new Promise((resolve) => {
      child.on('error', (error): void => resolve(crashed(error.message)));
      child.on('close', (code, signal): void => {
        resolve(explainExit(errorOutput, signal ?? `exit code ${code}`, settings));
      });
    });
  }

  get isAlive(): boolean {
    return !this.#child.killed && (this.#child.exitCode ?? this.#child.signalCode) === null;
  }

  send(messages: ToChild[]): void {
    // A failure to send means that the process is dying, and its exit tells why.
    this.#child.send?.(messages, (): void => {});
  }

  kill(): void {
    this.keepOwnerAlive(true);
    this.#child.kill('SIGKILL');
  }

  keepOwnerAlive(isKept: boolean): void {
    const child = this.#child;
    for (const handle of [child, child.channel, child.stdin as Socket, child.stderr as Socket]) {
      handle?.[isKept ? 'ref' : 'unref']();
    }
  }
}

/** Our parsers make no requests, and loading certificates can double the time Node takes to start. */
function environmentFor({ plugins }: ChildSettings): NodeJS.ProcessEnv {
  return plugins.length > 0 ? process.env : { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
}

function explainExit(errorOutput: string, status: string, settings: ChildSettings): ExtractError {
  if (errorOutput.includes(OUT_OF_MEMORY)) {
    const excess = `The file needs more than ${settings.maxMemory} bytes of memory to read`;
    return new ExtractError('limit-exceeded', `${excess}. Raise maxMemory if you trust it.`);
  }
  return crashed(/^\w*Error\b.*/m.exec(errorOutput)?.[0] ?? status);
}

function crashed(cause: string): ExtractError {
  return new ExtractError('crashed', `The process that was reading the file died (${cause}).`);
}
