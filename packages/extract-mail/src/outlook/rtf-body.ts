// The compression of RTF bodies ([MS-OXRTFCP]): LZ77 over a ring that starts out holding common RTF.

import { ByteReader, decodeCodePage, decodeLatin1 } from '@weblode/extract-core/binary';

const PRESET = Buffer.from(
  '{\\rtf1\\ansi\\mac\\deff0\\deftab720{\\fonttbl;}{\\f0\\fnil \\froman \\fswiss \\fmodern \\fscript ' +
    '\\fdecor MS Sans SerifSymbolArialTimes New RomanCourier{\\colortbl\\red0\\green0\\blue0\r\n' +
    '\\par \\pard\\plain\\f0\\fs20\\b\\i\\u\\tab\\tx',
);
const HEADER_SIZE = 16;
const UNCOMPRESSED = 0x414c454d;
const RING_SIZE = 4096;
const MAX_RATIO = 9;

/** The result is under nine times the input, whatever size the header claims. */
export function decompressRtf(packed: Uint8Array): Uint8Array {
  if (packed.length < HEADER_SIZE) return new Uint8Array();
  const header = new ByteReader(packed, 4);
  const claimedSize = header.u32();
  if (header.u32() === UNCOMPRESSED) return packed.subarray(HEADER_SIZE);
  const bytes = new Uint8Array(PRESET.length + Math.min(claimedSize, MAX_RATIO * packed.length));
  bytes.set(PRESET);
  let size = PRESET.length;
  for (let at = HEADER_SIZE, flags = 1; at < packed.length && size < bytes.length; flags >>= 1) {
    if (flags === 1) flags = packed[at++] | 0x100;
    if ((flags & 1) === 0) {
      bytes[size++] = packed[at++];
      continue;
    }
    const reference = (packed[at++] << 8) | packed[at++];
    const distance = (size - (reference >> 4)) & (RING_SIZE - 1);
    if (distance === 0) break;
    for (const end = size + (reference & 0xf) + 2; size < end; size++)
      bytes[size] = bytes[size - distance];
  }
  return bytes.subarray(PRESET.length, size);
}

// Outlook often keeps an HTML body only inside RTF, from which it can be recovered ([MS-OXRTFEX] 2.2.3).

/** The HTML that the RTF was made from, or undefined if it was not made from any, or is damaged. */
export async function recoverHtml(rtf: Uint8Array): Promise<string | undefined> {
  if (!Buffer.from(rtf.subarray(0, 200)).includes('\\fromhtml')) return undefined;
  const { deEncapsulateSync } = await import('rtf-stream-parser');
  const decode = (bytes: Buffer, name: string): string =>
    decodeCodePage(bytes, Number(name.replace('cp', '')));
  // The library would print a complaint about each broken escape.
  const text = decodeLatin1(rtf).replace(/(\\\\)|\\'(?![\da-f]{2})/gi, '$1');
  try {
    return String(
      deEncapsulateSync(Buffer.from(text, 'latin1'), { decode, mode: 'html', warn: () => {} }).text,
    );
  } catch {
    return undefined;
  }
}
