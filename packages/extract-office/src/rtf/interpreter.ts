import { ExtractError } from '@weblode/extract-core';
import type { CodePages } from './code-pages.js';
import { applyFormatting, type Destination, type Formatting, IGNORED } from './destination.js';

interface Group {
  readonly formatting: Formatting;
  destination: Destination;
  /** How many characters after `\u` stand in for it in readers that lack Unicode. */
  fallbackLength: number;
}

const MAX_DEPTH = 10_000;

const CHARACTERS = new Map(
  Object.entries({
    tab: '\t',
    line: '\n',
    '~': '\u00a0',
    '-': '\u00ad',
    _: '\u2011',
    emdash: '—',
    endash: '–',
    emspace: '\u2003',
    enspace: '\u2002',
    qmspace: '\u2005',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    zwj: '\u200d',
    zwnj: '\u200c',
    ltrmark: '\u200e',
    rtlmark: '\u200f',
  }),
);

/** Follows groups, decodes text, and hands both to the destination in force. */
export class Interpreter {
  readonly #codePages: CodePages;
  readonly #outer: Group[] = [];
  #group: Group;
  /** Bytes wait here, because one character may be spread over several escapes. */
  #undecoded: Uint8Array[] = [];
  #fallbackLeft = 0;
  /** After `\*`, which says to skip the group unless its next word is understood. */
  #isOptional = false;
  /** Some writers put `\*` in the middle of a group, where it is only about the word after it. */
  #isGroupStart = false;

  constructor(body: Destination, codePages: CodePages) {
    this.#codePages = codePages;
    this.#group = { destination: body, formatting: { paragraph: {} }, fallbackLength: 1 };
  }

  get depth(): number {
    return this.#outer.length;
  }

  open(): void {
    this.#endRun();
    if (this.#outer.push(this.#group) > MAX_DEPTH)
      throw new ExtractError('malformed', `Groups nest over ${MAX_DEPTH} deep.`);
    this.#group = { ...this.#group, formatting: { ...this.#group.formatting } };
    this.#isGroupStart = true;
  }

  close(): void {
    this.#endRun();
    const { destination, formatting } = this.#group;
    const parent = this.#outer.pop();
    if (destination !== parent?.destination) destination.close?.(formatting);
    this.#group = parent ?? this.#group;
  }

  /** Closes every group that is open, and the document. */
  finish(): void {
    for (let left = this.#outer.length; left >= 0; left--) this.close();
  }

  /** Characters in the current code page. */
  bytes(bytes: Uint8Array): void {
    const { destination } = this.#group;
    const skipped = Math.min(this.#fallbackLeft, bytes.length);
    this.#fallbackLeft -= skipped;
    if (destination.data) destination.data(bytes, false);
    else if (destination.text && skipped < bytes.length)
      this.#undecoded.push(bytes.subarray(skipped));
  }

  /** The data of `\bin`. */
  binary(bytes: Uint8Array): void {
    this.#group.destination.data?.(bytes, true);
  }

  /** A control word, or a control symbol such as `~`. */
  control(word: string, parameter: number | undefined): void {
    const group = this.#group;
    if (group.destination === IGNORED) return;
    const character = CHARACTERS.get(word);
    if (character && this.#fallbackLeft > 0) {
      this.#fallbackLeft--;
      return;
    }
    const [isOptional, isGroupStart] = [this.#isOptional, this.#isGroupStart];
    this.#endRun();
    if (word === '*') this.#isOptional = isGroupStart;
    else if (word === 'uc') group.fallbackLength = Math.max(parameter ?? 1, 0);
    else if (word === 'u') {
      this.#write(this.#codePages.show(String.fromCharCode(parameter ?? 0), group.formatting.font));
      this.#fallbackLeft = group.fallbackLength;
    } else if (character) this.#write(character);
    else this.#dispatch(word, parameter, isOptional);
  }

  #dispatch(word: string, parameter: number | undefined, isOptional: boolean): void {
    const group = this.#group;
    const { destination, formatting } = group;
    // A destination needs a group of its own, or it would never end.
    const canEnter = destination === this.#outer.at(-1)?.destination;
    const entered = canEnter && (destination.enter?.(word, formatting) ?? (isOptional && IGNORED));
    if (entered) group.destination = entered;
    else {
      this.#codePages.control(word, parameter);
      applyFormatting(formatting, word, parameter);
      destination.control?.(word, parameter, formatting);
    }
  }

  #endRun(): void {
    this.#fallbackLeft = 0;
    this.#isOptional = false;
    this.#isGroupStart = false;
    if (this.#undecoded.length === 0) return;
    const bytes = Buffer.concat(this.#undecoded);
    this.#undecoded = [];
    this.#write(this.#codePages.decode(bytes, this.#group.formatting.font));
  }

  #write(text: string): void {
    this.#group.destination.text?.(text, this.#group.formatting);
  }
}
