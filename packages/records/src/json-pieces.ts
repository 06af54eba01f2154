/** What should be one JSON object, and the line on which it starts. */
export interface Piece {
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
