import { fromSymbolFont, isSymbolFont } from '@weblode/extract-core';
import { codePageOfFontCharset, decodeCodePage } from '@weblode/extract-core/binary';
import { isMonospaced } from '../flow/runs.js';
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
  readonly #symbolFonts = new Map<number | undefined, string>();
  readonly #names = new Map<number | undefined | null, string>();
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
    let name = '';
    return {
      text: (text: string): void => {
        name += text;
        const [whole] = name.split(';', 1);
        this.#names.set(font, whole);
        if (isSymbolFont(whole)) this.#symbolFonts.set(font, whole);
        else this.#symbolFonts.delete(font);
      },
      control: (word: string, parameter = 0): void => {
        if (word === 'f') [font, name] = [parameter, ''];
        else if (word === 'fcharset')
          this.#byFont.set(font, parameter === 0 ? 1252 : codePageOfFontCharset(parameter));
        else if (word === 'cpg') this.#byFont.set(font, parameter);
      },
    };
  }

  /** Text as its font shows it. */
  show(text: string, font: number | undefined | null): string {
    const symbols = this.#symbolFontOf(font);
    return symbols ? fromSymbolFont(symbols, text) : text;
  }

  monospacedFontOf(font: number | undefined | null): string | undefined {
    const name = this.#names.get(font === undefined ? this.#defaultFont : font);
    return isMonospaced(name) ? name : undefined;
  }

  #symbolFontOf(font: number | undefined | null): string | undefined {
    return font === null ? undefined : this.#symbolFonts.get(font ?? this.#defaultFont);
  }

  decode(bytes: Buffer, font: number | undefined | null): string {
    if (this.#symbolFontOf(font)) return this.show(bytes.toString('latin1'), font);
    if (bytes.every((byte) => byte < 0x80)) return bytes.toString('latin1');
    const ofFont =
      font === null || this.#document === UTF_8
        ? undefined
        : this.#byFont.get(font ?? this.#defaultFont);
    return decodeCodePage(bytes, ofFont ?? this.#document);
  }
}
