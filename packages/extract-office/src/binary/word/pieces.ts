// The piece table ([MS-DOC] 2.9.38) maps positions in the text to bytes in the file.

import type { ExtractError } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { damaged } from '../../damage.js';
import type { Fib, Range } from './fib.js';
import { type Properties, packedProperty, readProperties } from './properties.js';

export interface Piece extends Range {
  readonly offset: number;
  /** Bytes for each position. */
  readonly width: 1 | 2;
  /** Changes made by a fast save, which override the stored formatting. */
  readonly properties: Properties;
}

const CHANGES = 1;
const PIECES = 2;
const MAX_REUSE = 16;
const EIGHT_BIT = 0x40000000;

export function readPieces(fib: Fib): Piece[] {
  const streamSize = fib.main.length;
  const pieces = readPieceTable(fib);
  // Pieces that name the same bytes over and over would make a small file endless.
  const bytesOf = ({ start, end, offset, width }: Piece): number =>
    Math.max(0, Math.min((end - start) * width, streamSize - offset));
  if (pieces.reduce((sum, piece) => sum + bytesOf(piece), 0) > MAX_REUSE * streamSize)
    throw damagedPieces();
  return pieces;
}

function readPieceTable(fib: Fib): Piece[] {
  const table = fib.table('pieces');
  const width = fib.isUnicode ? 2 : 1;
  if (fib.version < 8 ? !fib.isFastSaved : table.length === 0) {
    return [{ start: 0, end: Infinity, offset: fib.textOffset, width, properties: {} }];
  }
  const reader = new ByteReader(table);
  const changes: Properties[] = [];
  let kind = reader.u8();
  for (; kind === CHANGES; kind = reader.u8())
    changes.push(readProperties(reader.take(reader.u16()), fib.version));
  const size = fib.version === 2 ? reader.u16() : reader.u32();
  if (kind !== PIECES || size < 4) throw damagedPieces();

  const count = Math.floor((size - 4) / 12);
  const positions = new ByteReader(reader.take(4 * (count + 1)));
  return Array.from({ length: count }, (_, index): Piece => {
    const start = positions.seek(index * 4).u32();
    const end = positions.u32();
    if (end < start) throw damagedPieces();
    const offset = reader.skip(2).u32();
    const modifier = reader.u16();
    const properties = modifier & 1 ? (changes[modifier >> 1] ?? {}) : packedProperty(modifier);
    if (fib.version < 8) return { start, end, offset, width, properties };
    if (offset & EIGHT_BIT)
      return { start, end, offset: (offset & (EIGHT_BIT - 1)) >>> 1, width: 1, properties };
    return { start, end, offset, width: 2, properties };
  });
}

function damagedPieces(): ExtractError {
  return damaged('Word file', 'its table of text is invalid');
}
