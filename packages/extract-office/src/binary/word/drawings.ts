// Where Word keeps its Office drawings ([MS-DOC] 2.9.171) and its inline pictures (2.9.192).
import { ByteReader } from '@weblode/extract-core/binary';
import {
  type ArtRecord,
  findAll,
  RECORD_HEADER_SIZE,
  recordAt,
  recordsIn,
  wordArtOf,
} from '../office-art.js';
import type { Stretch } from './formatting.js';

const SHAPE = 0xf004;
const PICTURE_HEADER_SIZE = 68;

/** The drawing table is one record for the group, then a label byte and a record for each story. */
export function readDrawings(table: Uint8Array): ArtRecord[] {
  const drawings: ArtRecord[] = [];
  for (let at = 0; at + RECORD_HEADER_SIZE <= table.length; ) {
    const drawing = recordAt(table, at);
    drawings.push(drawing);
    at += RECORD_HEADER_SIZE + drawing.body.length + 1;
  }
  return drawings;
}

export function wordArtIn(drawings: readonly ArtRecord[]): string {
  return findAll(drawings, [SHAPE])
    .map(({ body }) => wordArtOf(recordsIn(body)))
    .join('\n');
}

/** The records of the pictures that characters point at. No byte of `data` is read twice. */
export function readInlinePictures(formats: readonly Stretch[], data: Uint8Array): ArtRecord[] {
  const offsets = formats
    .flatMap(({ properties }) => properties.picture ?? [])
    .sort((a, b) => a - b);
  let end = 0;
  return offsets.flatMap((offset) => {
    if (offset < end || offset + PICTURE_HEADER_SIZE > data.length) return [];
    end = offset + Math.max(new ByteReader(data, offset).u32(), PICTURE_HEADER_SIZE);
    return recordsIn(data.subarray(offset + PICTURE_HEADER_SIZE, end));
  });
}
