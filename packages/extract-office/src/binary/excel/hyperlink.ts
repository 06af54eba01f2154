// The Hyperlink Object of [MS-OSHARED] 2.3.7.1.
import {
  type ByteReader,
  beforeZero,
  decodeCodePage,
  decodeUtf16,
} from '@weblode/extract-core/binary';

const Flag = {
  moniker: 0x1,
  location: 0x8,
  label: 0x10,
  frame: 0x80,
  monikerIsText: 0x100,
} as const;
const URL_MONIKER = '79EAC9E0-BAF9-11CE-8C82-00AA004BA90B';
const FILE_MONIKER = '00000303-0000-0000-C000-000000000046';

/** Where a link leads, or '' if that is neither an address, a file nor a place in the workbook. */
export function readHyperlink(reader: ByteReader): string {
  const flags = reader.skip(4).u32();
  if (flags & Flag.label) readString(reader);
  if (flags & Flag.frame) readString(reader);
  let address: string | undefined = '';
  if (flags & Flag.moniker)
    address = flags & Flag.monikerIsText ? readString(reader) : readMoniker(reader);
  if (address === undefined) return '';
  return flags & Flag.location ? `${address}#${readString(reader)}` : address;
}

function readMoniker(reader: ByteReader): string | undefined {
  const kind = reader.guid();
  if (kind === URL_MONIKER) return beforeZero(decodeUtf16(reader.take(reader.u32())));
  if (kind !== FILE_MONIKER) return undefined;
  const parents = '../'.repeat(Math.min(reader.u16(), 32));
  const shortPath = beforeZero(decodeCodePage(reader.take(reader.u32()), 1252));
  const unicode = reader.take(reader.skip(24).u32());
  return parents + (decodeUtf16(unicode.subarray(6)) || shortPath);
}

function readString(reader: ByteReader): string {
  return beforeZero(reader.utf16(reader.u32()));
}
