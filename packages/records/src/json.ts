import { FENCE, quoted, type ReportProblem } from './problem.js';
import { matchColumns, type Row, rowOf, type Schema } from './schema.js';

const SNIFFED_LINES = 5;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi;

/** Whether a file's first row, after any title or comment, is a JSON object. */
export function isJsonLines(head: string): boolean {
  const lines = head.split('\n', 100).filter((line) => line.trim() !== '');
  const first = lines
    .slice(0, SNIFFED_LINES)
    .findIndex((line) => /^[\s[]*\{\s*"[^"]*"\s*:/.test(line));
  // Under an open quote, it would be the text of a CSV cell.
  return first >= 0 && lines.slice(0, first).every((line) => line.split('"').length % 2 === 1);
}

/** Whether a file has JSON objects that are spread over lines, or a whole array on one. */
export function isJsonDocument(head: string): boolean {
  const start = head.replace(/^(?:(?:```|\/\/|#)[^\n"{]*\n)+/, '');
  return /^\s*(?:\[\s*\{\s*\n|\{\s*\n\s*"|\[\s*\{\s*"[^\n]*(?:\}\s*,\s*\{|$))/.test(start);
}

/** Reads each piece as one object. It may end in the comma or the bracket of an array. */
export async function* readJsonRows<Field extends string>(
  pieces: AsyncIterable<Piece>,
  schema: Schema<Field>,
  report: ReportProblem,
): AsyncGenerator<Row<Field>> {
  let started = false;
  for await (const { line, json } of pieces) {
    if (FENCE.test(json)) continue;
    started ||= json.startsWith('{');
    const record = started ? parseObject(json) : null;
    if (record === null)
      report('notice', line, `skipped ${quoted(json)}, which looks like a title.`);
    else if (typeof record === 'string') report('rejected', line, `${record}: ${quoted(json)}.`);
    else {
      const headings = Object.keys(record);
      const columns = matchColumns(headings, schema);
      yield rowOf(line, Object.values(record), { headings, columns });
    }
  }
}

/** The object, or why there is none. */
function parseObject(json: string): object | string {
  try {
    const bare = json.startsWith('{') && /[,\]]/.test(json.slice(-1)) ? json.slice(0, -1) : json;
    const value: unknown = JSON.parse(bare);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      return 'not a JSON object';
    }
    return Object.values(value).some(isRounded) ? JSON.parse(quoteLongIntegers(bare)) : value;
  } catch {
    return 'not valid JSON';
  }
}

function isRounded(value: unknown): boolean {
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

/** A 64-bit id would lose its last digits as a number, and so collide with its neighbours. */
function quoteLongIntegers(json: string): string {
  return json.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d{16,}$/.test(token) ? `"${token}"` : token,
  );
}

/** What should be one JSON object, and the line on which it starts. */
interface Piece {
  readonly line: number;
  readonly json: string;
}

/** Each line that holds more than the brackets of an array. */
export async function* piecesByLine(text: AsyncIterable<string>): AsyncGenerator<Piece> {
  let line = 0;
  for await (const content of splitLines(text)) {
    line++;
    const json = content.trim().replace(/^\[\s*(?=\{|$)/, '');
    if (json !== '' && json !== ']') yield { line, json };
  }
}

/** Each object of an array or of a series, however it is spread over lines, and anything between. */
export async function* piecesByBrace(text: AsyncIterable<string>): AsyncGenerator<Piece> {
  const cutter = new Cutter();
  for await (const chunk of text) yield* cutter.cut(chunk);
  yield* cutter.finish();
}

class Cutter {
  #line = 1;
  #piece: { line: number; json: string } | null = null;
  #depth = 0;
  #inString = false;
  #isEscaped = false;

  *cut(chunk: string): Generator<Piece> {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk[at];
      if (character === '\n') this.#line++;
      if (!this.#piece) {
        if (' \t\n,[]'.includes(character)) continue;
        this.#piece = { line: this.#line, json: '' };
        start = at;
      }
      if (!this.#endsPiece(character)) continue;
      this.#piece.json += chunk.slice(start, at + 1);
      yield* this.finish();
    }
    if (this.#piece) this.#piece.json += chunk.slice(start);
  }

  *finish(): Generator<Piece> {
    if (this.#piece) yield { line: this.#piece.line, json: this.#piece.json.trim() };
    this.#piece = null;
  }

  #endsPiece(character: string): boolean {
    if (this.#inString) {
      // No string holds a line break, so a missing quote spoils one record and not the rest.
      this.#inString = character !== '\n' && (this.#isEscaped || character !== '"');
      this.#isEscaped = this.#inString && !this.#isEscaped && character === '\\';
      return false;
    }
    if (character === '"') this.#inString = true;
    else if (character === '{') this.#depth++;
    else if (character === '}' && this.#depth > 0) return --this.#depth === 0;
    return this.#depth === 0 && (character === ',' || character === '\n');
  }
}

async function* splitLines(text: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of text) {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  yield unfinished;
}
