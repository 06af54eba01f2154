import { crc32, inflateRawSync, unzipSync, type ZlibOptions } from 'node:zlib';

/** With no name, comment or extra field, as servers write it. */
const PLAIN_HEADER = Buffer.from([0x1f, 0x8b, 8, 0]);
const HEADER_BYTES = 10;
const TRAILER_BYTES = 8;

/** zlib's `unzipSync`, which also passes over junk after gzip data, or a missing trailer. */
export function unzipWhole(
  packed: Uint8Array,
  options: ZlibOptions & { maxOutputLength: number },
): Buffer {
  try {
    return unzipSync(packed, options);
  } catch (error) {
    const content = gunzipLeniently(packed, options.maxOutputLength);
    if (content) return content;
    throw error;
  }
}

/**
 * The content of a gzip stream that lacks its trailer, or that a script has followed with a newline
 * or a comment. Browsers accept those. zlib's setting for it would pass a stream cut anywhere, so
 * this gives null unless there is one member, whole, and any checksum is right.
 */
export function gunzipLeniently(packed: Uint8Array, maxOutputLength: number): Buffer | null {
  if (!PLAIN_HEADER.equals(packed.subarray(0, PLAIN_HEADER.length))) return null;
  try {
    const unpacked = inflateRawSync(packed.subarray(HEADER_BYTES), { info: true, maxOutputLength });
    const { buffer, engine } = unpacked as unknown as {
      buffer: Buffer;
      engine: { bytesWritten: number };
    };
    const trailer = HEADER_BYTES + engine.bytesWritten;
    if (packed.length < trailer + TRAILER_BYTES) return buffer;
    const next = packed[trailer + TRAILER_BYTES];
    const isJunk = next !== undefined && next !== PLAIN_HEADER[0];
    const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
    return isJunk && view.getUint32(trailer, true) === crc32(buffer) ? buffer : null;
  } catch {
    return null;
  }
}
