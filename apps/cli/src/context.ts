import { once } from 'node:events';
import type { Corpus, CorpusOptions, Progress, TaskOptions } from '@weblode/corpus';
import type { JobContext } from '@weblode/corpus/jobs';
import type { Rows } from '@weblode/records/write';
import { ProgressBar } from './terminal/progress-bar.js';
import { type Format, formatRows, type Layout } from './terminal/rows.js';
import { printable } from './terminal/text.js';

type Opening = CorpusOptions & { location?: string };
export type NamedText = { source: string; pieces: AsyncIterable<string> };

export interface Settings {
  database: string;
  format: Format;
}

/** A running command's way to the database and the terminal. Results go to stdout, all else to stderr. */
export class Context implements JobContext {
  readonly database: string;
  readonly format: Format;
  /** Spread into a library call to give it Ctrl-C and the progress bar. */
  readonly task: Required<TaskOptions>;
  hasFailures = false;
  readonly #bar = process.stderr.isTTY ? new ProgressBar() : undefined;
  #corpus: Corpus | undefined;

  constructor(
    { database, format }: Settings,
    readonly signal: AbortSignal,
  ) {
    this.database = database;
    this.format = format;
    this.task = { signal, onProgress: (progress: Progress): void => this.#bar?.show(progress) };
  }

  /** Where the open corpus is, without any password. */
  get location(): string {
    return this.#corpus?.location ?? '';
  }

  /** Opened once, and closed when the command ends. Only jobs that store documents pass `create`. */
  async openCorpus({ location = this.database, ...options }: Opening = {}): Promise<Corpus> {
    const { openCorpus } = await import('@weblode/corpus');
    this.#corpus ??= await openCorpus(location, { ...options, task: this.task });
    return this.#corpus;
  }

  /** Ends a job that changes the corpus: a sentence for people, and a row for `--json` or `--csv`. */
  async conclude(row: object, sentence?: string): Promise<void> {
    if (sentence) this.note(sentence);
    if (this.format !== 'table') await this.print([row]);
  }

  /** Writes the page that `--html` asks for, if it does. */
  async saveReport(path: string | undefined, make: () => string): Promise<void> {
    if (path === undefined) return;
    const { writeWhole } = await import('@weblode/corpus/files');
    await writeWhole(path, make()).then(
      () => this.note(`Wrote ${printable(path)}.`),
      (error: Error) => this.fail(error.message),
    );
  }

  /** Prints rows as a table, JSON Lines or CSV, as the user chose. Returns how many. */
  async print<Row extends object>(rows: Rows<Row>, layout: Layout<Row> = {}): Promise<number> {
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

  /** Prints whole texts one after another, each under its name if there are several. */
  async printTexts(texts: AsyncIterable<NamedText>, hasHeadings: boolean): Promise<void> {
    let gap = '';
    for await (const { source, pieces } of texts) {
      let heading = hasHeadings ? `${gap}==> ${printable(source)} <==\n` : '';
      gap = '\n';
      for await (const piece of pieces) {
        // A file's control codes could rewrite the screen.
        const safe = process.stdout.isTTY ? piece.replace(/[^\t\n]+/g, printable) : piece;
        if (heading || safe) await this.write(heading + safe);
        heading = '';
      }
      if (heading) await this.write(heading);
    }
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
