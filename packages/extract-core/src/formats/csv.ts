import type { Output, ParseContext } from '../parser.js';
import type { Source } from '../resource.js';
import { DELIMITERS, guessDelimiter } from './csv-dialect.js';
import { decodeSource } from './decode.js';

/** Excel's way to name the delimiter, on a line before the table. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;

/** Reads RFC 4180 and its looser kin as a table. No mistake in quoting loses any text. */
export async function parseCsv(
  source: Source,
  output: Output,
  { mime }: ParseContext,
): Promise<void> {
  let table: CsvTable | undefined;
  output.start('table');
  for await (let text of decodeSource(source, output)) {
    if (!table) {
      const [line = '', named] = SEPARATOR_LINE.exec(text) ?? [];
      text = text.slice(line.length);
      table = new CsvTable(output, named ?? guessDelimiter(text, mime === 'text/csv' ? ',' : '\t'));
    }
    table.write(text);
  }
  table?.finish();
}

/** `after-quote` follows a quote mark inside quotes, which either closes them or is doubled. */
type State = 'before-cell' | 'bare' | 'quoted' | 'after-quote';

class CsvTable {
  readonly #output: Output;
  readonly #delimiter: string;
  #state: State = 'before-cell';
  #cells = 0;
  #rows = 0;
  #columns = 0;

  constructor(output: Output, delimiter: string) {
    this.#output = output;
    this.#delimiter = delimiter;
    output.set('csv:delimiter', DELIMITERS[delimiter] ?? delimiter);
  }

  write(text: string): void {
    for (let at = 0; at < text.length; ) {
      if (this.#state === 'bare') at = this.#readBare(text, at);
      else if (this.#state === 'quoted') at = this.#readQuoted(text, at);
      else if (this.#state === 'after-quote') at += this.#readAfterQuote(text[at]);
      else at += this.#readBeforeCell(text[at]);
    }
  }

  finish(): void {
    if (this.#state === 'quoted') {
      const problem = `A quote opens in row ${this.#rows} and never closes`;
      this.#output.warn('malformed', `${problem}, so the rest of the file is one cell.`);
    }
    this.write('\n');
    this.#output.set('csv:num_rows', this.#rows);
    this.#output.set('csv:num_columns', this.#columns);
  }

  #readBeforeCell(character: string): number {
    if (character === ' ' || (character === '\n' && this.#cells === 0)) return 1;
    if (this.#cells++ === 0) {
      this.#rows++;
      this.#output.start('tr');
    }
    this.#columns = Math.max(this.#columns, this.#cells);
    this.#output.start('td');
    this.#state = character === '"' ? 'quoted' : 'bare';
    return character === '"' ? 1 : 0;
  }

  #readBare(text: string, from: number): number {
    let end = from;
    while (end < text.length && text[end] !== this.#delimiter && text[end] !== '\n') end++;
    this.#output.text(text.slice(from, end));
    if (end === text.length) return end;
    this.#output.end();
    this.#state = 'before-cell';
    if (text[end] === '\n') {
      this.#output.end();
      this.#cells = 0;
    }
    return end + 1;
  }

  #readQuoted(text: string, from: number): number {
    const quote = text.indexOf('"', from);
    this.#output.text(text.slice(from, quote === -1 ? undefined : quote));
    if (quote === -1) return text.length;
    this.#state = 'after-quote';
    return quote + 1;
  }

  #readAfterQuote(character: string): number {
    this.#state = character === '"' ? 'quoted' : 'bare';
    if (character !== '"') return 0;
    this.#output.text('"');
    return 1;
  }
}
