import { once } from 'node:events';
import type { Corpus, CorpusOptions, Progress, TaskOptions } from '@weblode/corpus';
import type { JobContext } from '@weblode/corpus/jobs';
import type { ProgressBar } from './terminal/progress-bar.js';
import type { Format, Layout, Rows } from './terminal/rows.js';
import { printable } from './terminal/text.js';

type Reports = typeof import('@weblode/reports');

export interface Settings {
  database: string;
  format: Format;
}

/** A running command's way to the database and the terminal. Results go to stdout, all else to stderr. */
export class Context implements JobContext {
  readonly database: string;
  readonly format: Format;
  readonly signal: AbortSignal;
  /** Spread into a library call to give it Ctrl-C and the progress bar. */
  readonly task: Required<TaskOptions>;
  hasFailures = false;
  readonly #bar: ProgressBar | undefined;
  #corpus: Corpus | undefined;

  constructor({ database, format }: Settings, signal: AbortSignal, bar?: ProgressBar) {
    this.#bar = bar;
    this.database = database;
    this.format = format;
    this.signal = signal;
    this.task = { signal, onProgress: (progress: Progress): void => this.#bar?.show(progress) };
  }

  /** Where the open corpus is, without any password. */
  get location(): string {
    return this.#corpus?.location ?? '';
  }

  /** Opened once, and closed when the command ends. Only jobs that store documents pass `create`. */
  async openCorpus(options: CorpusOptions & { location?: string } = {}): Promise<Corpus> {
    const { openCorpus } = await import('@weblode/corpus');
    this.#corpus ??= await openCorpus(options.location ?? this.database, {
      ...options,
      task: this.task,
    });
    return this.#corpus;
  }

  /** Ends a job that changes the corpus: a sentence for people, and a row for `--json` or `--csv`. */
  async conclude(row: object, sentence?: string): Promise<void> {
    if (sentence) this.note(sentence);
    if (this.format !== 'table') await this.print([row], { columns: [] });
  }

  /** Writes the page that `--html` asks for, if it does. */
  async saveReport(path: string | undefined, make: (reports: Reports) => string): Promise<void> {
    if (path === undefined) return;
    const { writeWhole } = await import('@weblode/corpus/files');
    await writeWhole(path, make(await import('@weblode/reports'))).then(
      () => this.note(`Wrote ${printable(path)}.`),
      (error: Error) => this.fail(error.message),
    );
  }

  /** Prints rows as a table, JSON Lines or CSV, as the user chose. Returns how many. */
  async print<Row extends object>(rows: Rows<Row>, layout: Layout<Row>): Promise<number> {
    const { formatRows } = await import('./terminal/rows.js');
    let count = 0;
    async function* counted(): AsyncGenerator<Row> {
      for await (const row of rows) {
        count++;
        yield row;
      }
    }
    for await (const chunk of formatRows(counted(), layout, this.format)) await this.write(chunk);
    return count;
  }

  /** Writes to stdout as is, waiting while its reader is behind. */
  async write(chunk: string | Uint8Array): Promise<void> {
    this.signal.throwIfAborted();
    if (process.stdout.isTTY) this.#bar?.clear();
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
  }

  /** A line for the person watching, such as the closing summary. */
  note(line: string): void {
    this.#bar?.clear();
    process.stderr.write(`${line}\n`);
  }

  warn(message: string): void {
    this.note(`warning: ${printable(message)}`);
  }

  /** Reports a named input that failed. The command goes on, and exits 1. */
  fail(message: string): void {
    // After Ctrl-C, an input fails because it was cut off.
    if (this.signal.aborted) return;
    this.hasFailures = true;
    this.note(`weblode: ${printable(message)}`);
  }

  async close(): Promise<void> {
    this.#bar?.clear();
    await this.#corpus?.close();
  }
}
