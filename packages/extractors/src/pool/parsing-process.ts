import type { ChildProcess } from 'node:child_process';
import { ExtractError } from '@weblode/extract-core';
import { keepOwnerAlive, takeChild } from './fork-child.js';
import { type ChildSettings, type FromChild, OUT_OF_MEMORY, type ToChild } from './protocol.js';

const KEPT_ERROR_LENGTH = 16 * 1024;

/** One child process. */
export class ParsingProcess {
  /** Settles when the process is gone, with the error for a file that it was reading. */
  readonly ended: Promise<ExtractError>;
  readonly #child: ChildProcess;

  constructor(settings: ChildSettings, onMessages: (messages: FromChild[]) => void) {
    const child = takeChild(settings);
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
    keepOwnerAlive(this.#child, isKept);
  }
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
