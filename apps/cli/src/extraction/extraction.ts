import { inTermsOfFlags } from '@weblode/corpus/jobs';
import type { OpenUrlOptions } from '@weblode/crawler';
import {
  type CallOptions,
  createExtractorPool,
  ExtractError,
  type ExtractorPool,
  type Format,
  type Part,
  type PoolOptions,
} from '@weblode/extractors';
import type { Context } from '../context.js';
import type { NamedInput } from './inputs.js';
import { JsonRow } from './json-row.js';
import { type OpenedInput, openInput } from './open-input.js';

export type ExtractionSettings = CallOptions & {
  readonly to: Format;
  readonly pool: PoolOptions;
  readonly fetching: OpenUrlOptions;
};

/** Files that take only milliseconds each. */
const BRIEF = /\.(?:x?html?|txt|md)$/i;

/** One run of `weblode extract`: it reads inputs, reports their problems, and counts them. */
export class Extraction {
  readonly counts = { read: 0, skipped: 0, failed: 0 };
  readonly #settings: Omit<ExtractionSettings, 'pool' | 'fetching'>;
  readonly #fetching: OpenUrlOptions;
  readonly #context: Context;
  readonly #pool: ExtractorPool;

  constructor({ pool, fetching, ...settings }: ExtractionSettings, context: Context) {
    this.#settings = settings;
    this.#fetching = fetching;
    this.#context = context;
    this.#pool = createExtractorPool(pool);
  }

  /** An input's content, with that of the files inside it. */
  async *content(input: NamedInput): AsyncGenerator<string> {
    let isStarted = false;
    try {
      const { content, close, options } = await this.#open(input);
      const pieces = this.#pool.extractText(content, options);
      try {
        let next = await pieces.next();
        for (; !next.done; next = await pieces.next()) {
          isStarted = true;
          yield next.value;
        }
        this.#count(input, next.value.warnings);
        yield `${next.value.text}\n`;
      } finally {
        close();
      }
    } catch (error) {
      this.#report(input, error);
      if (isStarted) yield '\n';
    }
  }

  /** An input's line of JSON. */
  async *row(input: NamedInput): AsyncGenerator<string> {
    const row = new JsonRow(input.source, this.#settings.to);
    try {
      for await (const part of this.#parts(input)) yield row.add(part);
    } catch (error) {
      yield row.fail(this.#report(input, error));
    }
    yield '\n';
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  async *#parts(input: NamedInput): AsyncGenerator<Part> {
    const { content, close, options } = await this.#open(input);
    let last: Part | undefined;
    try {
      for await (last of this.#pool.extractParts(content, options)) yield last;
    } finally {
      close();
    }
    this.#count(input, last?.kind === 'end' ? last.document.warnings : []);
  }

  async #open(input: NamedInput): Promise<OpenedInput & { options: CallOptions }> {
    const { signal } = this.#context;
    const { content, close, name, type } = await openInput(input, signal, this.#fetching);
    const brief = BRIEF.test(input.source);
    return {
      content,
      close,
      options: { ...this.#settings, name, type, signal, bulk: true, brief },
    };
  }

  #count({ source }: NamedInput, warnings: readonly { message: string }[]): void {
    this.counts.read++;
    for (const { message } of warnings) this.#context.warn(`${source}: ${message}`);
  }

  #report({ source, isFound }: NamedInput, error: unknown): ExtractError {
    // An `invalid-argument`, such as a plugin that does not load, is no fault of this input.
    if (!(error instanceof ExtractError) || error.code === 'invalid-argument') throw error;
    error.message = inTermsOfFlags(error.message);
    const isSkipped = isFound && error.code === 'unsupported-type';
    this.counts[isSkipped ? 'skipped' : 'failed']++;
    this.#context[isSkipped ? 'warn' : 'fail'](`${source}: ${error.message}`);
    return error;
  }
}
