// BIFF8 strings ([MS-XLS] 2.5.293), which may change their width where a record continues.
import { ByteReader, bufferOf } from '@weblode/extract-core/binary';
import { type CellStyles, joinRuns } from '../../spreadsheet/cell-styles.js';

const Flag = { wide: 1, phonetic: 4, rich: 8 } as const;

/** Reads strings from a record's body and its continuations. */
export class StringReader {
  readonly #parts: readonly Uint8Array[];
  #index = 0;
  #reader: ByteReader;

  constructor(parts: readonly Uint8Array[], position: number = 0) {
    this.#parts = parts;
    this.#reader = new ByteReader(parts[0] ?? new Uint8Array(), position);
  }

  /** Moves on to the next part if this one is used up. False at the very end. */
  hasMore(): boolean {
    while (this.#reader.remaining <= 0 && this.#index + 1 < this.#parts.length) {
      const overshoot = -this.#reader.remaining;
      this.#reader = new ByteReader(this.#parts[++this.#index], overshoot);
    }
    return this.#reader.remaining > 0;
  }

  /** A string that begins with its length in two bytes, with its runs marked. */
  counted(styles: CellStyles): string {
    return this.characters(this.#reader.u16(), styles);
  }

  /** A string whose length is known. It is shorter if the parts run out. */
  characters(length: number, styles?: CellStyles): string {
    if (!this.hasMore()) return '';
    const flags = this.#reader.u8();
    const runCount = flags & Flag.rich ? this.#reader.u16() : 0;
    const phoneticSize = flags & Flag.phonetic ? this.#reader.u32() : 0;
    let text = this.#take(length, flags);
    while (text.length < length && this.hasMore())
      text += this.#take(length - text.length, this.#reader.u8());
    const changes: [from: number, font: number][] = [];
    while (styles && changes.length < runCount && this.hasMore() && this.#reader.remaining >= 4)
      changes.push([this.#reader.u16(), this.#reader.u16()]);
    this.#reader.skip(4 * (runCount - changes.length) + phoneticSize);
    return styles && changes.length > 0 ? joinRuns(styles.runsOf(text, changes)) : text;
  }

  #take(wanted: number, flags: number): string {
    const isWide = flags & Flag.wide;
    // Buffer keeps half a surrogate pair, whose other half may be in the next part.
    const bytes = bufferOf(this.#reader.takeAtMost(isWide ? 2 * wanted : wanted));
    return bytes.toString(isWide ? 'utf16le' : 'latin1');
  }
}
