import { bufferOf } from '@weblode/extract-core/binary';
import type { Interpreter } from './interpreter.js';

const [LINE_FEED, RETURN, SPACE, QUOTE, MINUS] = [0x0a, 0x0d, 0x20, 0x27, 0x2d];
const [BACKSLASH, OPEN, CLOSE] = [0x5c, 0x7b, 0x7d];

/** Splits RTF into groups, control words and text. */
export class Tokenizer {
  readonly #data: Buffer;
  readonly #handler: Interpreter;
  readonly #lastParagraph: number;
  #at = 0;

  /** Whether the document's outermost group has ended. What follows it is padding. */
  isClosed = false;

  constructor(data: Uint8Array, handler: Interpreter) {
    this.#data = bufferOf(data);
    this.#handler = handler;
    this.#lastParagraph = this.#data.lastIndexOf('\\par');
    this.#at = Math.max(this.#data.indexOf(OPEN), 0);
  }

  /** Reads about `count` bytes, and tells whether more are left. */
  advance(count: number): boolean {
    const data = this.#data;
    const stop = Math.min(this.#at + count, data.length);
    while (this.#at < stop && !this.isClosed) {
      const byte = data[this.#at++];
      if (byte === BACKSLASH) this.#readControl();
      else if (byte === OPEN) this.#handler.open();
      else if (byte === CLOSE) this.#closeGroup();
      else if (byte !== LINE_FEED && byte !== RETURN) this.#readText();
    }
    return this.#at < data.length && !this.isClosed;
  }

  #closeGroup(): void {
    if (this.#handler.depth > 1) this.#handler.close();
    // A brace too many must not end a document that has paragraphs to come.
    else this.isClosed = this.#at > this.#lastParagraph;
  }

  #readText(): void {
    const from = this.#at - 1;
    this.#handler.bytes(this.#data.subarray(from, this.#skip(isText)));
  }

  #readControl(): void {
    const data = this.#data;
    const from = this.#at;
    if (from >= data.length) return;
    if (!isLetter(data[from])) {
      this.#readSymbol(data[this.#at++]);
      return;
    }
    const wordEnd = this.#skip(isLetter);
    const word = data.toString('latin1', from, wordEnd);
    if (data[wordEnd] === MINUS && isDigit(data[wordEnd + 1])) this.#at++;
    const parameter =
      this.#skip(isDigit) > wordEnd
        ? Number(data.toString('latin1', wordEnd, this.#at))
        : undefined;
    if (data[this.#at] === SPACE) this.#at++;
    if (word === 'bin') {
      const start = this.#at;
      this.#at += Math.max(parameter ?? 0, 0);
      this.#handler.binary(data.subarray(start, this.#at));
    } else this.#handler.control(word, parameter);
  }

  #readSymbol(symbol: number): void {
    if (symbol === QUOTE) {
      const byte = Buffer.from(this.#data.toString('latin1', this.#at, this.#at + 2), 'hex');
      this.#at += 2 * byte.length;
      this.#handler.bytes(byte);
    } else if (symbol === LINE_FEED || symbol === RETURN) this.#handler.control('par', undefined);
    // An escaped brace or backslash can be the second byte of a Japanese or Chinese character.
    else if (!isText(symbol)) this.#handler.bytes(Uint8Array.of(symbol));
    else this.#handler.control(String.fromCharCode(symbol), undefined);
  }

  #skip(matches: (byte: number) => boolean): number {
    const data = this.#data;
    while (this.#at < data.length && matches(data[this.#at])) this.#at++;
    return this.#at;
  }
}

function isText(byte: number): boolean {
  return (
    byte !== BACKSLASH && byte !== OPEN && byte !== CLOSE && byte !== LINE_FEED && byte !== RETURN
  );
}

function isLetter(byte: number): boolean {
  return (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;
}

function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}
