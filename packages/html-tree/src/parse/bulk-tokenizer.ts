import { type DefaultTreeAdapterMap, InsertionMode, type Parser, Tokenizer } from 'parse5';
import { isSpace } from '../white-space.js';
import { endOfRun, PlainTagReader } from './plain-tag.js';

const LESS_THAN = 0x3c;
const AMPERSAND = 0x26;

const SPACES = /[\t\n\f ]*/y;
const TEXT = /[^<&\0]*/y;
const RAW_TEXT = /[^<\0]*/y;
const COMMENT = /[^<\-\0]*/y;
const DOUBLE_QUOTED = /[^"&\0]*/y;

/**
 * parse5's tokenizer takes one character at a time, and makes a token of each word and each space.
 * This one takes plain tags and runs of text whole. It needs the complete input, with no carriage
 * returns, and reports no source locations. A property test holds its trees equal to parse5's.
 */
export class BulkTokenizer extends Tokenizer {
  private readonly tags = new PlainTagReader();
  private readonly parser: Parser<DefaultTreeAdapterMap>;

  constructor(parser: Parser<DefaultTreeAdapterMap>) {
    super(parser.options, parser);
    this.parser = parser;
  }

  protected override _stateData(code: number): void {
    if (code === LESS_THAN && this.takePlainTag()) return;
    super._stateData(code);
    if (code !== AMPERSAND) this.takeText(code, TEXT);
  }

  protected override _stateRawtext(code: number): void {
    super._stateRawtext(code);
    this.takeText(code, RAW_TEXT);
  }

  protected override _stateScriptData(code: number): void {
    super._stateScriptData(code);
    this.takeText(code, RAW_TEXT);
  }

  protected override _stateComment(code: number): void {
    const { state } = this;
    super._stateComment(code);
    if (code > 0 && this.state === state) this.takeRun(COMMENT);
  }

  protected override _stateAttributeValueDoubleQuoted(code: number): void {
    const { state } = this;
    super._stateAttributeValueDoubleQuoted(code);
    if (code > 0 && this.state === state) this.takeRun(DOUBLE_QUOTED);
  }

  private takePlainTag(): boolean {
    const tag = this.tags.read(this.preprocessor.html, this.preprocessor.pos);
    if (tag === null) return false;
    this._flushRun('');
    this.currentToken = tag;
    this.preprocessor.pos = this.tags.position;
    this.emitCurrentTagToken();
    return true;
  }

  /** Extends the character token that `first` has just started or joined. */
  private takeText(first: number, pattern: RegExp): void {
    if (first <= 0 || first === LESS_THAN) return;
    if (isSpace(first)) this.takeRun(SPACES);
    else if (treatsSpacesAsText(this.parser.insertionMode)) this.takeRun(pattern);
  }

  private takeRun(pattern: RegExp): void {
    this.runEnd = endOfRun(pattern, this.preprocessor.html, this.runEnd);
    this.preprocessor.pos = this.runEnd - 1;
  }
}

/** In other modes, such as in a frameset, spaces and letters can go different ways. */
function treatsSpacesAsText(mode: InsertionMode): boolean {
  return (
    mode === InsertionMode.IN_BODY || mode === InsertionMode.IN_CELL || mode === InsertionMode.TEXT
  );
}
