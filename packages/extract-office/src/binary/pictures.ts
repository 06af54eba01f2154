// Pictures in Office drawings ([MS-ODRAW] 2.2.23 to 2.2.32). Metafiles and bare bitmaps are left out.
import type { Output } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { type ArtRecord, findAll, RECORD_HEADER_SIZE, recordAt } from './office-art.js';

const STORE_ENTRY = 0xf007;
const ENTRY_SIZE = 36;
const EXTENSIONS: ReadonlyMap<number, string> = new Map([
  [0xf01d, 'jpg'],
  [0xf02a, 'jpg'],
  [0xf01e, 'png'],
  [0xf029, 'tif'],
]);
const ID_SIZE = 16;

/** Embeds the pictures among the records. An entry may point into `delayed` for its picture. */
export async function embedPictures(
  records: readonly ArtRecord[],
  output: Output,
  delayed: Uint8Array = new Uint8Array(),
): Promise<void> {
  let count = 0;
  for (const record of findAll(records, [STORE_ENTRY, ...EXTENSIONS.keys()])) {
    const picture = record.type === STORE_ENTRY ? pictureOf(record.body, delayed) : record;
    if (!picture || !EXTENSIONS.has(picture.type)) continue;
    // One or two ids and a tag byte come first.
    const content = picture.body.subarray(ID_SIZE * (1 + (picture.instance & 1)) + 1);
    output.charge(content.length);
    await output.embed({ content, name: `image${++count}.${EXTENSIONS.get(picture.type)}` });
  }
}

function pictureOf(entry: Uint8Array, delayed: Uint8Array): ArtRecord | undefined {
  if (entry.length < ENTRY_SIZE) return undefined;
  const reader = new ByteReader(entry, 28);
  const offset = reader.u32();
  const inner = entry.subarray(ENTRY_SIZE + reader.skip(1).u8());
  const bytes = inner.length > 0 ? inner : delayed.subarray(offset);
  return bytes.length < RECORD_HEADER_SIZE ? undefined : recordAt(bytes, 0);
}
