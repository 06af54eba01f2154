// Automatic numbering ([MS-DOC] 2.4.6.3). The numbers are not stored, so they are counted again.
import { ByteReader } from '@weblode/extract-core/containers';
import { formatNumeral, numeralStyleOf } from '../../numbering/numerals.js';
import type { Fib } from './fib.js';

interface Level {
  readonly start: number;
  readonly format: number;
  /** Whether every number in the label is shown in digits. */
  readonly isLegal: boolean;
  /** The count restarts after an item of any level above this one. */
  readonly restartLimit: number;
  /** The label, in which characters 0 to 8 stand for the numbers of those levels. */
  readonly template: string;
}

/** One use of a list definition. All uses of a definition continue the same count. */
export interface List {
  readonly levels: Level[];
  readonly counts: (number | undefined)[];
  /** Numbers that this use starts its levels at, once. */
  readonly restarts: Map<number, number>;
}

export const BULLET = Symbol('bullet');

const LEVEL_COUNT = 9;
const BULLET_FORMAT = 23;

/** The document's lists. A paragraph's `list` property counts them from 1. */
export function readLists(fib: Fib): List[] {
  const [definitionTable, overrideTable] = [fib.table('lists'), fib.table('listOverrides')];
  if (definitionTable.length === 0 || overrideTable.length === 0) return [];
  const definitions = readDefinitions(new ByteReader(definitionTable));
  const reader = new ByteReader(overrideTable);
  const count = reader.u32();
  const headers = new ByteReader(reader.take(count * 16));
  return Array.from({ length: count }, (_, index) => {
    const definition = definitions.get(headers.seek(index * 16).u32());
    const list = {
      levels: [...(definition?.levels ?? [])],
      counts: definition?.counts ?? [],
      restarts: new Map(),
    };
    reader.skip(4);
    for (let left = headers.skip(8).u8(); left > 0; left--) applyOverride(reader, list);
    return list;
  });
}

/** Counts one more item and returns its label. */
export function nextLabel(list: List, depth: number): string | typeof BULLET {
  const { levels, counts, restarts } = list;
  const level = levels[depth];
  if (!level) return '';
  const previous = counts[depth];
  counts[depth] = restarts.get(depth) ?? (previous === undefined ? level.start : previous + 1);
  restarts.delete(depth);
  for (let other = 0; other < levels.length; other++) {
    if (other < depth) counts[other] ??= levels[other]?.start;
    else if (other > depth && depth < levels[other]?.restartLimit) counts[other] = undefined;
  }
  if (level.format === BULLET_FORMAT) return BULLET;
  return level.template.replace(/[^\P{Cc}\t]/gu, (placeholder) => {
    const index = placeholder.charCodeAt(0);
    if (!levels[index]) return '';
    const style = level.isLegal ? 'decimal' : numeralStyleOf(levels[index].format);
    return formatNumeral(counts[index] ?? levels[index].start, style);
  });
}

function readDefinitions(reader: ByteReader): Map<number, Pick<List, 'levels' | 'counts'>> {
  const headers = Array.from({ length: reader.u16() }, () => {
    const header = new ByteReader(reader.take(28));
    return { id: header.u32(), length: header.seek(26).u8() & 1 ? 1 : LEVEL_COUNT };
  });
  return new Map(
    headers.map(({ id, length }) => [
      id,
      { levels: Array.from({ length }, () => readLevel(reader)), counts: [] },
    ]),
  );
}

function applyOverride(reader: ByteReader, list: List): void {
  const start = reader.u16();
  const flags = reader.skip(2).u32();
  const depth = flags & 0xf;
  const level = flags & 0x20 ? readLevel(reader) : undefined;
  if (level) list.levels[depth] = level;
  if (flags & 0x10) list.restarts.set(depth, level?.start ?? start);
}

function readLevel(reader: ByteReader): Level {
  const start = reader.u16();
  const format = reader.skip(2).u8();
  const flags = reader.u8();
  const formattingSize = reader.skip(18).u8() + reader.u8();
  const limit = reader.u8();
  const template = reader.utf16(reader.skip(1 + formattingSize).u16());
  return {
    start,
    format,
    template,
    isLegal: (flags & 4) !== 0,
    restartLimit: flags & 8 ? limit : LEVEL_COUNT,
  };
}
