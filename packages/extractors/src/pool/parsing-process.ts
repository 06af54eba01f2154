import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { ExtractError } from '@weblode/extract-core';
import { type ChildSettings, type FromChild, OUT_OF_MEMORY, type ToChild } from './protocol.js';

const KEPT_ERROR_LENGTH = 16 * 1024;

/** One child process. It keeps its owner alive only while a message from it is awaited. */
export class ParsingProcess {
  /** Settles when the process is gone. */
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  readonly #inbox: FromChild[] = [];
  #wake: (() => void) | null = null;
  #death: { readonly error: unknown } | null = null;
  #errorOutput = '';

  constructor(settings: ChildSettings) {
    const entry = createRequire(import.meta.url).resolve('#parsing-process');
    const child = fork(entry, [JSON.stringify(settings)], {
      // The owner's flags, such as --inspect or --eval, are not meant for a parser.
      execArgv: [],
      env: environmentFor(settings),
      serialization: 'advanced',
      stdio: ['pipe', 'ignore', 'pipe', 'ipc'],
    });
    this.#child = child;
    child.on('message', (message: FromChild): void => {
      this.#inbox.push(message);
      this.#wake?.();
    });
    child.stderr?.on('data', (chunk: Buffer): void => {
      this.#errorOutput = (this.#errorOutput + chunk).slice(-KEPT_ERROR_LENGTH);
    });
    this.ended = new Promise((resolve) => {
      child.on('error', (error): void => this.kill(crashed(error.message)));
      child.on('close', (code, signal): void => {
        this.#die(this.#explainExit(signal ?? `exit code ${code}`, settings));
        resolve();
      });
    });
    this.#hold(false);
  }

  get isAlive(): boolean {
    return this.#death === null && (this.#child.exitCode ?? this.#child.signalCode) === null;
  }

  send(message: ToChild): void {
    // A failure to send means that the process is dying, and its exit tells why.
    if (this.isAlive) this.#child.send(message, (): void => {});
  }

  /** @throws the reason for the process's end, if it has ended. */
  async receive(): Promise<FromChild> {
    this.#hold(true);
    while (this.#inbox.length === 0 && !this.#death) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    if (this.#death) throw this.#death.error;
    this.#hold(false);
    return this.#inbox.shift() as FromChild;
  }

  /** Ends the process at once. Whoever waits for it gets `reason`. */
  kill(reason?: unknown): void {
    this.#die(reason);
    this.#hold(true);
    this.#child.kill('SIGKILL');
  }

  #die(error: unknown): void {
    this.#death ??= { error };
    this.#wake?.();
  }

  #hold(isHeld: boolean): void {
    const child = this.#child;
    for (const handle of [child, child.channel, child.stdin as Socket, child.stderr as Socket]) {
      handle?.[isHeld ? 'ref' : 'unref']();
    }
  }

  #explainExit(status: string, { maxMemory }: ChildSettings): ExtractError {
    if (this.#errorOutput.includes(OUT_OF_MEMORY)) {
      const excess = `The file needs more than ${maxMemory} bytes of memory to read`;
      return new ExtractError('limit-exceeded', `${excess}. Raise maxMemory if you trust it.`);
    }
    const complaint = /^\w*Error\b.*/m.exec(this.#errorOutput)?.[0];
    return crashed(complaint ?? status);
  }
}

/** Our parsers make no requests, and loading certificates can double the time Node takes to start. */
function environmentFor({ plugins }: ChildSettings): NodeJS.ProcessEnv {
  return plugins.length > 0 ? process.env : { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
}

function crashed(cause: string): ExtractError {
  return new ExtractError('crashed', `The process that was reading the file died (${cause}).`);
}
