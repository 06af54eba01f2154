import {
  createJoiner,
  type DocumentInfo,
  type ExtractError,
  type Format,
  type Part,
} from '@weblode/extractors';

type Ending = Pick<DocumentInfo, 'warnings'> & { text: string };
type Failure = Pick<ExtractError, 'code' | 'message'>;
type Known = Omit<DocumentInfo, 'mime'> & { mime: string | null };

/** A row is held, to keep its fields in order, until its text or its embedded rows outgrow this. */
const HELD_LENGTH = 2 ** 20;

const UNKNOWN = { charset: null, language: null, title: null, author: null, published: null };
const BRACKETS = { text: ['"', '"'], embedded: ['[', ']'] } as const;
type LongField = keyof typeof BRACKETS;

/** Turns a file's parts into its line of JSON, piece by piece, so that the line can be any length. */
export class JsonRow {
  readonly #open: { row: Row; info: DocumentInfo; join(part: Part): string }[] = [];
  #ready = '';

  constructor(
    private readonly source: string,
    private readonly format: Format,
  ) {}

  /** Ends as a pool's `extractText` does, with the last piece and the file's warnings. */
  async *of(parts: AsyncIterable<Part>): AsyncGenerator<string, Ending> {
    let warnings: Ending['warnings'] = [];
    for await (const part of parts) {
      if (part.kind === 'start') {
        const { document: info } = part;
        this.#open.push({ row: this.#startRow(info), info, join: createJoiner(this.format) });
      }
      const { row, join } = this.#open[this.#open.length - 1];
      row.append('text', JSON.stringify(join(part)).slice(1, -1));
      if (part.kind === 'end') {
        this.#open.pop()?.row.finish(part.document, null);
        warnings = part.document.warnings;
      }
      if (this.#ready) yield this.#take();
    }
    return { text: '', warnings };
  }

  /** Ends the row of a file that failed, with whatever was read of it. */
  fail({ code, message, mime }: ExtractError): string {
    const error = { code, message };
    if (this.#open.length === 0) {
      const nothing = { ...UNKNOWN, mime, metadata: {}, warnings: [] };
      this.#startRow(nothing).finish(nothing, error);
    }
    for (const { row, info } of this.#open.splice(0).reverse()) row.finish(info, error);
    return this.#take();
  }

  #startRow({ metadata }: Known): Row {
    const parent = this.#open.at(-1)?.row;
    if (parent) return parent.startChild(String(metadata.resourceName));
    return new Row(this.source, (json) => {
      this.#ready += json;
    });
  }

  #take(): string {
    const ready = this.#ready;
    this.#ready = '';
    return ready;
  }
}

class Row {
  readonly #held = { text: '', embedded: '' };
  /** The field that grew too long to hold, and so comes first. */
  #streamed: LongField | null = null;
  #hasChildren = false;

  constructor(
    private readonly source: string,
    private readonly write: (json: string) => void,
  ) {}

  startChild(source: string): Row {
    if (this.#hasChildren) this.append('embedded', ',');
    this.#hasChildren = true;
    return new Row(source, (json) => this.append('embedded', json));
  }

  append(field: LongField, json: string): void {
    this.#held[field] += json;
    if (!this.#streamed && this.#held[field].length >= HELD_LENGTH) {
      this.#streamed = field;
      this.write(`{"source":${JSON.stringify(this.source)},"${field}":${BRACKETS[field][0]}`);
    }
    if (field !== this.#streamed) return;
    this.write(this.#held[field]);
    this.#held[field] = '';
  }

  finish(known: Known, error: Failure | null): void {
    const { mime, charset, language, title, author, published, metadata, warnings } = known;
    const held = (['text', 'embedded'] as const)
      .filter((field) => field !== this.#streamed)
      .map((field) => `"${field}":${BRACKETS[field].join(this.#held[field])}`);
    const members = [
      this.#streamed ? BRACKETS[this.#streamed][1] : `{"source":${JSON.stringify(this.source)}`,
      JSON.stringify({ mime, charset, language, title, author, published, metadata }).slice(1, -1),
      ...held,
      JSON.stringify({ warnings, error }).slice(1),
    ];
    this.write(members.join(','));
  }
}
