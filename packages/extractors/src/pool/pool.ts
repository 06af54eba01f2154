import type { Readable } from 'node:stream';
import { type Document, ExtractError, type Identity, type Part } from '@weblode/extract-core';
import {
  resolveLimits,
  withLanguages,
  withPartLanguage,
} from '@weblode/extract-core/internal/hosting';
import {
  type DetectOptions,
  detect,
  type ExtractOptions,
  extract,
  extractParts,
  type StreamOptions,
  streamOfParts,
} from '../extract.js';
import type { Input, OpenInput } from '../input.js';
import { Dock } from './dock.js';
import { Processes } from './processes.js';
import type { Job, Outcome } from './protocol.js';
import { type Assignment, runJob } from './run-job.js';
import { type PoolOptions, resolveSettings, type Settings } from './settings.js';

/** Parsers and detectors reach a pool through its `plugins`. */
type Pooled<Options> = Omit<Options, 'parsers' | 'detectors'>;

type Run = AsyncGenerator<Part, Outcome['result']>;

/**
 * Makes a pool that parses binary formats in child processes, so that a parser that hangs, dies or
 * takes all memory costs one file. It starts none until a file needs one.
 */
export function createExtractorPool(options: PoolOptions = {}): ExtractorPool {
  return new ExtractorPool(resolveSettings(options));
}

/**
 * Has the functions of the same names, which here may also throw `crashed`. An idle pool does not
 * keep a program alive, and its children end with the process or thread that made it.
 */
export class ExtractorPool {
  readonly #dock: Dock;
  readonly #processes: Processes;
  readonly #calls = new Set<AbortController>();
  #closing: Promise<void> | undefined;

  constructor({ size, isolatesAll, ...child }: Settings) {
    this.#dock = new Dock(isolatesAll);
    this.#processes = new Processes(size, child);
  }

  /** How many files are waiting for a free child. */
  get waiting(): number {
    return this.#processes.gate.waiting;
  }

  /** How many files children are reading. */
  get running(): number {
    return this.#processes.gate.inside;
  }

  // Languages are named here, so that the model is loaded once and not in every child.
  async extract(input: Input, options: Pooled<ExtractOptions> = {}): Promise<Document> {
    const { value } = await this.#run('extract', input, { ...options, language: false }).next();
    return options.language === false ? (value as Document) : withLanguages(value as Document);
  }

  async detect(input: Input, options: Pooled<DetectOptions> = {}): Promise<Identity> {
    return (await this.#run('detect', input, options).next()).value as Identity;
  }

  /** A child is taken until the loop ends or is left. */
  async *extractParts(input: Input, options: Pooled<StreamOptions> = {}): AsyncGenerator<Part> {
    for await (const part of this.#run('parts', input, { ...options, language: false })) {
      yield options.language === false ? part : withPartLanguage(part);
    }
  }

  extractStream(input: Input, options: Pooled<StreamOptions> = {}): Readable {
    return streamOfParts(this.extractParts(input, { ...options, language: false }), options.to);
  }

  /** Fails the calls that are under way, and waits for the children to end. */
  close(): Promise<void> {
    for (const call of this.#calls) call.abort(closed());
    this.#closing ??= this.#processes.close(closed());
    return this.#closing;
  }

  async *#run(kind: Job['kind'], input: Input, given: StreamOptions): Run {
    const { signal, parsers, detectors, ...options } = given;
    if (this.#closing) throw closed();
    if (parsers || detectors) {
      throw new ExtractError('invalid-argument', 'Give a pool parsers and detectors as plugins.');
    }
    signal?.throwIfAborted();
    const limits = resolveLimits(options.limits);
    const call = new AbortController();
    const forwardAbort = (): void => call.abort(signal?.reason);
    signal?.addEventListener('abort', forwardAbort);
    this.#calls.add(call);
    let opened: OpenInput | undefined;
    try {
      const shipment = await this.#dock.open(input, options, limits, call.signal);
      opened = shipment.opened;
      const { isLocal, content } = shipment.cargo;
      const hinted = { ...options, name: opened.name, type: opened.type };
      return yield* isLocal
        ? runHere(kind, content, { ...hinted, signal: call.signal })
        : this.#runInChild({ kind, content, options: hinted, limits }, call.signal);
    } finally {
      signal?.removeEventListener('abort', forwardAbort);
      this.#calls.delete(call);
      // A pipe does not close until a read that is under way has ended.
      void opened?.close();
    }
  }

  async *#runInChild(assignment: Assignment, signal: AbortSignal): Run {
    const child = await this.#processes.borrow(signal);
    const kill = (): void => child.kill(signal.reason);
    signal.addEventListener('abort', kill);
    try {
      signal.throwIfAborted();
      return yield* runJob(child, assignment);
    } finally {
      signal.removeEventListener('abort', kill);
      this.#processes.giveBack(child);
    }
  }
}

async function* runHere(kind: Job['kind'], content: Uint8Array, options: StreamOptions): Run {
  if (kind === 'extract') return await extract(content, options);
  if (kind === 'detect') return await detect(content, options);
  yield* extractParts(content, options);
  return undefined;
}

function closed(): ExtractError {
  return new ExtractError('invalid-argument', 'The pool is closed.');
}
