import { type DocumentIndex, offsetsOf } from '../documents/document-index.js';
import type { Sequence } from '../sequence.js';
import type { SuffixArray } from '../suffix-array.js';
import { seal, unseal } from './envelope.js';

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
