// BIFF8 strings ([MS-XLS] 2.5.293), which may change their width where a record continues.
import { ByteReader } from '@weblode/extract-core/binary';
import type { RunStyle } from '../../flow/runs.js';
import { joinRuns } from '../../spreadsheet/rich-text.js';
import { decodeLatin1 } from '../latin1.js';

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

  /** A string that begins with its length in two bytes. Given the fonts, its runs are marked. */
  counted(fonts?: readonly RunStyle[]): string {
    return this.characters(this.#reader.u16(), fonts);
  }

  /** A string whose length is known. It is shorter if the parts run out. */
  characters(length: number, fonts?: readonly RunStyle[]): string {
    if (!this.hasMore()) return '';
    const flags = this.#reader.u8();
    const runCount = flags & Flag.rich ? this.#reader.u16() : 0;
    const phoneticSize = flags & Flag.phonetic ? this.#reader.u32() : 0;
    let text = this.#take(length, flags);
    while (text.length < length && this.hasMore())
      text += this.#take(length - text.length, this.#reader.u8());
    const changes = [{ from: 0, font: -1 }];
    let left = runCount;
    for (; fonts && left > 0 && this.hasMore() && this.#reader.remaining >= 4; left--) {
      changes.push({
        from: Math.max(this.#reader.u16(), changes[changes.length - 1].from),
        font: this.#reader.u16(),
      });
    }
    this.#reader.skip(4 * left + phoneticSize);
    if (changes.length === 1) return text;
    return joinRuns(
      changes.map(({ from, font }, at) => ({
        text: text.slice(from, changes[at + 1]?.from),
        style: fonts?.[font] ?? {},
      })),
    );
  }

  #take(wanted: number, flags: number): string {
    const width = flags & Flag.wide ? 2 : 1;
    const bytes = this.#reader.take(Math.min(wanted * width, this.#reader.remaining));
    // Buffer keeps half a surrogate pair, whose other half may be in the next part.
    return width === 1
      ? decodeLatin1(bytes)
      : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('utf16le');
  }
}
