// Formatted disk pages ([MS-DOC] 2.9.33, 2.9.174) give the properties of each stretch of bytes.

import { ByteReader } from '@weblode/extract-core/binary';
import type { Fib, Range, Version } from './fib.js';
import { type Properties, readProperties } from './properties.js';

export interface Stretch extends Range {
  readonly properties: Properties;
}

type PageTable = 'characterPages' | 'paragraphPages';

const PAGE_SIZE = 512;
const PLAIN: Properties = {};

/** The index of the first of the ordered ranges that ends after `position`. */
export function firstEndingAfter(ranges: readonly Range[], position: number): number {
  let low = 0;
  for (let high = ranges.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (ranges[middle].end > position) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function readCharacterFormats(fib: Fib): Stretch[] {
  return readPages(fib, 'characterPages', 1, (page) =>
    readProperties(page.takeAtMost(page.u8()), fib.version),
  );
}

export function readParagraphFormats(fib: Fib): Stretch[] {
  const { version, data } = fib;
  return readPages(fib, 'paragraphPages', version === 8 ? 13 : 7, (page) => {
    const changes = page.takeAtMost(paragraphSize(page, version));
    if (changes.length < 2) return PLAIN;
    const style = new ByteReader(changes).u16();
    const properties = { style, ...readProperties(changes.subarray(2), version) };
    const more = new ByteReader(data, properties.overflow ?? data.length);
    if (more.remaining < 2) return properties;
    return { ...properties, ...readProperties(more.takeAtMost(more.u16()), version) };
  });
}

function paragraphSize(page: ByteReader, version: Version): number {
  const words = page.u8();
  if (version < 8) return words * 2;
  return words > 0 ? words * 2 - 1 : page.u8() * 2;
}

function pageNumbers(fib: Fib, table: PageTable): Set<number> {
  if (fib.version === 2) return new Set();
  const bytes = fib.table(table);
  const count = Math.max(0, Math.floor((bytes.length - 4) / (fib.version === 8 ? 8 : 6)));
  const reader = new ByteReader(bytes, 4 * (count + 1));
  const numbers = Array.from({ length: count }, () =>
    fib.version === 8 ? reader.u32() & 0x3fffff : reader.u16(),
  );
  if (fib.version === 6) {
    // Word 6 may list only the first pages; the others follow them.
    const header = new ByteReader(fib.main, table === 'characterPages' ? 0x18a : 0x18c);
    const first = header.u16();
    const total = header.skip(2).u16();
    while (numbers.length < total) numbers.push((numbers.at(-1) ?? first - 1) + 1);
  }
  return new Set(numbers);
}

function readPages(
  fib: Fib,
  table: PageTable,
  entrySize: number,
  read: (page: ByteReader) => Properties,
): Stretch[] {
  const stretches: Stretch[] = [];
  for (const number of pageNumbers(fib, table)) {
    const bytes = fib.main.subarray(number * PAGE_SIZE, (number + 1) * PAGE_SIZE);
    const count = bytes[PAGE_SIZE - 1] ?? 0;
    if (4 + count * (4 + entrySize) >= PAGE_SIZE) continue;
    const page = new ByteReader(bytes);
    for (let i = 0; i < count; i++) {
      const start = page.seek(i * 4).u32();
      const end = page.u32();
      const offset = bytes[4 * (count + 1) + i * entrySize] * 2;
      if (end > start)
        stretches.push({ start, end, properties: offset > 0 ? read(page.seek(offset)) : PLAIN });
    }
  }
  return stretches.sort((a, b) => a.end - b.end);
}
