// One layout, in little-endian 32-bit words: "WLSA", the format version, what is saved, the kind of
// sequence, the number of sequences and the length of each. Then come the symbols of each sequence,
// at 1, 2 or 4 bytes, and the index's arrays. Last is a checksum of all the bytes before it.
import { SuffixArrayError } from '../errors.js';
import { kindOf, type Sequence, type SequenceKind, symbolsOf } from '../sequence.js';
import { checksumOf, NumberReader, packNumbers } from './numbers.js';

const MAGIC = 0x4153_4c57;
const FORMAT_VERSION = 1;
const CONTENTS = ['suffix array', 'document index'] as const;
const KINDS: readonly SequenceKind[] = ['string', 'bytes', 'integers'];
const CHECKSUM_BYTES = 4;
const LEAST_BYTES = 24;

type Content = (typeof CONTENTS)[number];

/** Every array has one number for each symbol. */
export interface Parts {
  readonly sequences: readonly Sequence[];
  readonly arrays: readonly Int32Array[];
}

export function seal(content: Content, { sequences, arrays }: Parts): Uint8Array {
  const kind = KINDS.indexOf(kindOf(sequences[0] ?? ''));
  const bytes = packNumbers([
    Int32Array.of(MAGIC, FORMAT_VERSION, CONTENTS.indexOf(content), kind, sequences.length),
    Int32Array.from(sequences, ({ length }) => length),
    ...sequences.map(symbolsOf),
    ...arrays,
    new Uint8Array(CHECKSUM_BYTES),
  ]);
  const end = bytes.length - CHECKSUM_BYTES;
  new DataView(bytes.buffer).setInt32(end, checksumOf(bytes.subarray(0, end)), true);
  return bytes;
}

export function unseal(content: Content, bytes: Uint8Array, arrayCount: number): Parts {
  const reader = openReader(bytes);
  const [saved, kind, count] = reader.integers(3);
  if (CONTENTS[saved] !== content) {
    const message = `These bytes hold a ${CONTENTS[saved]}, not a ${content}.`;
    throw new SuffixArrayError('malformed', message);
  }
  const lengths = reader.integers(count);
  const sequences = Array.from(lengths, (length) => reader[KINDS[kind] ?? 'bytes'](length));
  const size = lengths.reduce((sum, length) => sum + length, 0);
  return { sequences, arrays: Array.from({ length: arrayCount }, () => reader.integers(size)) };
}

/** Checks the magic number, the version and the checksum, and reads past the first two. */
function openReader(bytes: Uint8Array): NumberReader {
  const reader =
    ArrayBuffer.isView(bytes) && bytes.length >= LEAST_BYTES && new NumberReader(bytes);
  if (!reader || reader.integers(1)[0] !== MAGIC) {
    throw new SuffixArrayError(
      'malformed',
      'Expected a Uint8Array saved by @weblode/suffix-array.',
    );
  }
  const [version] = reader.integers(1);
  if (version > FORMAT_VERSION) {
    const message = `This was saved in format ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade @weblode/suffix-array.`;
    throw new SuffixArrayError('newer-format', message);
  }
  const [checksum] = new NumberReader(bytes.subarray(-CHECKSUM_BYTES)).integers(1);
  if (checksum !== checksumOf(bytes.subarray(0, -CHECKSUM_BYTES))) {
    throw new SuffixArrayError(
      'malformed',
      'This saved index is damaged or cut short. Build it again.',
    );
  }
  return reader;
}
