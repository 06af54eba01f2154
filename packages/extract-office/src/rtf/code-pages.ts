import { decodeCodePage } from '@weblode/extract-core/containers';
import { codePageOfCharset } from '../flow/font-charsets.js';
import type { Destination } from './destination.js';

const DOCUMENT_CODE_PAGES = new Map([
  ['ansi', 1252],
  ['mac', 10_000],
  ['pc', 437],
  ['pca', 850],
]);
const UTF_8 = 65_001;

/** Knows the code page of the document and of each of its fonts. */
export class CodePages {
  readonly #byFont = new Map<number | undefined, number | undefined>();
  #document = 1252;
  #defaultFont: number | undefined;

  /** Takes note of a word from the document's header. */
  control(word: string, parameter: number | undefined): void {
    if (word === 'deff') this.#defaultFont = parameter;
    else if (word === 'ansicpg') this.#document = parameter || this.#document;
    else this.#document = DOCUMENT_CODE_PAGES.get(word) ?? this.#document;
  }

  fontTable(): Destination {
    let font: number | undefined;
    return {
      control: (word: string, parameter = 0): void => {
        if (word === 'f') font = parameter;
        else if (word === 'fcharset') this.#byFont.set(font, codePageOfCharset(parameter));
        else if (word === 'cpg') this.#byFont.set(font, parameter);
      },
    };
  }

  decode(bytes: Buffer, font: number | undefined | null): string {
    if (bytes.every((byte) => byte < 0x80)) return bytes.toString('latin1');
    const ofFont =
      font === null || this.#document === UTF_8
        ? undefined
        : this.#byFont.get(font ?? this.#defaultFont);
    return decodeCodePage(bytes, ofFont ?? this.#document);
  }
}
