import { html, Token } from 'parse5';
import { isSpace } from '../white-space.js';

const QUOTE = 0x22;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
const EQUALS = 0x3d;
const GREATER_THAN = 0x3e;

/** With more, the search for a repeated name would take quadratic time. */
const MOST_ATTRIBUTES = 32;

// Each pattern stops at whatever ends the value, and at `&` and NUL, which need decoding.
const DOUBLE_QUOTED = /[^"&\0]*/y;
const SINGLE_QUOTED = /[^'&\0]*/y;
const UNQUOTED = /[^\t\n\f >&\0]*/y;

/**
 * Reads an ordinary tag in one step: ASCII names, and values without character references.
 * It gives up on anything else, which the standard's state machine then reads.
 */
export class PlainTagReader {
  /** After a tag is read, the offset of its `>`. */
  position = 0;
  private source = '';

  /** Reads the tag whose `<` is at `start`, or returns `null` if it is not plain. */
  read(source: string, start: number): Token.TagToken | null {
    this.source = source;
    const isEnd = source.charCodeAt(start + 1) === SLASH;
    this.position = start + (isEnd ? 2 : 1);
    if (!isLetter(source.charCodeAt(this.position))) return null;
    const tag: Token.TagToken = {
      type: isEnd ? Token.TokenType.END_TAG : Token.TokenType.START_TAG,
      tagName: this.readName(),
      tagID: html.TAG_ID.UNKNOWN,
      selfClosing: false,
      ackSelfClosing: false,
      attrs: [],
      location: null,
    };
    if (!this.readAttributes(tag.attrs)) return null;
    tag.selfClosing = this.next() === SLASH;
    if (tag.selfClosing) this.position++;
    return this.next() === GREATER_THAN ? tag : null;
  }

  private readAttributes(attributes: Token.Attribute[]): boolean {
    while (isSpace(this.next())) {
      this.position++;
      if (!isLetter(this.next())) continue;
      const name = this.readName();
      const value = this.next() === EQUALS ? this.readValue() : '';
      if (value === null || attributes.length === MOST_ATTRIBUTES) return false;
      for (const earlier of attributes) if (earlier.name === name) return false;
      attributes.push({ name, value });
    }
    return true;
  }

  private readName(): string {
    const { source, position: start } = this;
    let end = start;
    let hasCapital = false;
    for (let code = source.charCodeAt(end); isNamePart(code); code = source.charCodeAt(++end)) {
      if (code >= 0x41 && code <= 0x5a) hasCapital = true;
    }
    this.position = end;
    const name = source.slice(start, end);
    return hasCapital ? name.toLowerCase() : name;
  }

  private readValue(): string | null {
    this.position++;
    const opening = this.next();
    if (opening !== QUOTE && opening !== APOSTROPHE) return this.readRun(UNQUOTED) || null;
    this.position++;
    const value = this.readRun(opening === QUOTE ? DOUBLE_QUOTED : SINGLE_QUOTED);
    if (this.next() !== opening) return null;
    this.position++;
    return value;
  }

  private readRun(pattern: RegExp): string {
    const start = this.position;
    this.position = endOfRun(pattern, this.source, start);
    return detach(this.source.slice(start, this.position));
  }

  private next(): number {
    return this.source.charCodeAt(this.position);
  }
}

/** Where the match of a sticky pattern that starts at `start` ends. */
export function endOfRun(pattern: RegExp, source: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(source) ? pattern.lastIndex : start;
}

/** V8 keeps a slice of 13 characters or more as a view, so one saved link would hold its page. */
function detach(slice: string): string {
  return slice.length < 13 ? slice : ` ${slice}`.slice(1);
}

function isLetter(code: number): boolean {
  const lower = code | 0x20;
  return lower >= 0x61 && lower <= 0x7a;
}

/** Letters, digits, `:`, `-`, `.` and `_`. */
function isNamePart(code: number): boolean {
  return isLetter(code) || (code >= 0x2d && code <= 0x3a && code !== SLASH) || code === 0x5f;
}
