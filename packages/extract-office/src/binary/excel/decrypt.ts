// Workbook encryption ([MS-XLS] 2.2.10).
import { unsupportedEncryption } from '../encryption/password.js';
import { decryptBlocks, unlockRc4 } from '../encryption/rc4.js';
import { END_OF_SUBSTREAM, HEADER_SIZE, recordsOf } from './records.js';

const FILE_PASS = 0x2f;
const SHEET = 0x85;
const RC4 = 1;
const BLOCK_SIZE = 1024;
const CLEAR_RECORDS = new Set([0x809, FILE_PASS, 0xe1, 0x138, 0x194, 0x195, 0x196]);

/** Gives the stream back as it is, unless it is encrypted. */
export function decryptWorkbook(
  stream: Uint8Array,
  version: number,
  password: string | undefined,
): Uint8Array {
  const header = findFilePass(stream);
  if (!header) return stream;
  if (version < 8 || header[0] !== RC4) throw unsupportedEncryption();
  // The key stream runs over every byte, also those that were left in the clear.
  const plain = decryptBlocks(stream, unlockRc4(header.subarray(2), password), BLOCK_SIZE);
  for (let at = 0; at + HEADER_SIZE <= stream.length; ) {
    const type = stream[at] | (stream[at + 1] << 8);
    const size = stream[at + 2] | (stream[at + 3] << 8);
    const clearSize = CLEAR_RECORDS.has(type) ? size : type === SHEET ? 4 : 0;
    plain.set(stream.subarray(at, at + HEADER_SIZE + clearSize), at);
    at += HEADER_SIZE + size;
  }
  return plain;
}

function findFilePass(stream: Uint8Array): Uint8Array | undefined {
  for (const { type, body } of recordsOf(stream)) {
    if (type === FILE_PASS) return body;
    if (type === END_OF_SUBSTREAM) break;
  }
  return undefined;
}
