// One layout, in little-endian 32-bit words: "WLSA", the format version, what is saved, the kind of
// sequence, the number of sequences and the length of each. Then come the symbols of each sequence,
// at 1, 2 or 4 bytes, and the index's arrays. Last is a checksum of all the bytes before it.

import { type DocumentIndex, offsetsOf } from './documents/document-index.js';
import { SuffixArrayError } from './errors.js';
import { kindOf, type Sequence, type SequenceKind, symbolsOf } from './sequence.js';
import type { SuffixArray } from './suffix-array.js';

const MAGIC = 0x4153_4c57;
const FORMAT_VERSION = 1;
const CONTENTS = ['suffix array', 'document index'] as const;
const KINDS: readonly SequenceKind[] = ['string', 'bytes', 'integers'];
const CHECKSUM_BYTES = 4;
const LEAST_BYTES = 24;
/** Well under the number of arguments that a call can take. */
const UNITS_A_CALL = 8192;

type Content = (typeof CONTENTS)[number];

/** Every array has one number for each symbol. */
interface Parts {
  readonly sequences: readonly Sequence[];
  readonly arrays: readonly Int32Array[];
}

/** Writes either kind of index, with what it indexes, to one buffer that has a format version. */
export function saveIndex(index: SuffixArray | DocumentIndex): Uint8Array {
  return 'documents' in index
    ? seal('document index', { sequences: index.documents, arrays: [index.starts, index.lcp] })
    : seal('suffix array', { sequences: [index.sequence], arrays: [index.starts] });
}

/** @throws {SuffixArrayError} `malformed`, or `newer-format` if a later release saved it. */
export function loadSuffixArray<S extends Sequence = Sequence>(bytes: Uint8Array): SuffixArray<S> {
  const { sequences, arrays } = unseal('suffix array', bytes, 1);
  return { sequence: sequences[0] as S, starts: arrays[0] };
}

/** @throws {SuffixArrayError} `malformed`, or `newer-format` if a later release saved it. */
export function loadDocumentIndex<S extends Sequence = Sequence>(
  bytes: Uint8Array,
): DocumentIndex<S> {
  const { sequences, arrays } = unseal('document index', bytes, 2);
  const [starts, lcp] = arrays;
  return { documents: sequences as S[], offsets: offsetsOf(sequences), starts, lcp };
}

function seal(content: Content, { sequences, arrays }: Parts): Uint8Array {
  const kind = KINDS.indexOf(kindOf(sequences[0] ?? ''));
  const header = [MAGIC, FORMAT_VERSION, CONTENTS.indexOf(content), kind, sequences.length];
  const lengths = sequences.map(({ length }) => length);
  const parts = [Int32Array.from([...header, ...lengths]), ...sequences.map(symbolsOf), ...arrays];
  const bytes = new Uint8Array(
    parts.reduce((size, part) => size + part.byteLength, CHECKSUM_BYTES),
  );
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const part of parts) {
    if (part.BYTES_PER_ELEMENT === 1) bytes.set(part, at);
    else if (part.BYTES_PER_ELEMENT === 2)
      for (let i = 0; i < part.length; i++) view.setUint16(at + 2 * i, part[i], true);
    else for (let i = 0; i < part.length; i++) view.setInt32(at + 4 * i, part[i], true);
    at += part.byteLength;
  }
  view.setInt32(at, checksumOf(bytes.subarray(0, at)), true);
  return bytes;
}

function unseal(content: Content, bytes: Uint8Array, arrayCount: number): Parts {
  const read = readerOf(bytes);
  const [saved, kind, count] = read.integers(3);
  if (CONTENTS[saved] !== content)
    refuse(`These bytes hold a ${CONTENTS[saved]}, not a ${content}.`);
  const lengths = read.integers(count);
  const sequences = Array.from(lengths, (length) => read[KINDS[kind] ?? 'bytes'](length));
  const size = lengths.reduce((sum, length) => sum + length, 0);
  return { sequences, arrays: Array.from({ length: arrayCount }, () => read.integers(size)) };
}

/** Checks the magic number, the version and the checksum. Then it reads on, a copy of each kind of sequence. */
function readerOf(bytes: Uint8Array) {
  const isLongEnough = ArrayBuffer.isView(bytes) && bytes.length >= LEAST_BYTES;
  const view = isLongEnough ? new DataView(bytes.buffer, bytes.byteOffset, bytes.length) : null;
  if (view?.getInt32(0, true) !== MAGIC)
    refuse('Expected a Uint8Array saved by @weblode/suffix-array.');
  const version = view.getInt32(4, true);
  if (version > FORMAT_VERSION) {
    const message = `This was saved in format ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade @weblode/suffix-array.`;
    throw new SuffixArrayError('newer-format', message);
  }
  const end = bytes.length - CHECKSUM_BYTES;
  if (view.getInt32(end, true) !== checksumOf(bytes.subarray(0, end))) {
    refuse('This saved index is damaged or cut short. Build it again.');
  }

  let next = 8;
  function advance(byteLength: number): number {
    next += byteLength;
    if (byteLength < 0 || next > bytes.length)
      refuse('This saved index is shorter than its header says.');
    return next - byteLength;
  }
  return {
    bytes: (length: number): Uint8Array => new Uint8Array(bytes.subarray(advance(length), next)),
    integers(length: number): Int32Array {
      const at = advance(4 * length);
      const numbers = new Int32Array(length);
      for (let i = 0; i < length; i++) numbers[i] = view.getInt32(at + 4 * i, true);
      return numbers;
    },
    /** Not through `TextDecoder`, which would replace a lone surrogate. */
    string(length: number): string {
      const pieces: string[] = [];
      for (let at = advance(2 * length); at < next; ) {
        const units: number[] = [];
        for (; at < next && units.length < UNITS_A_CALL; at += 2)
          units.push(view.getUint16(at, true));
        pieces.push(String.fromCharCode(...units));
      }
      return pieces.join('');
    },
  };
}

/** FNV-1a. It catches accidents, and is no defence against forgery. */
function checksumOf(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash;
}

function refuse(message: string): never {
  throw new SuffixArrayError('malformed', message);
}
