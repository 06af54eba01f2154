import { SuffixArrayError } from './errors.js';

/** What can be indexed: a string's UTF-16 code units, bytes, or any 32-bit integers. */
export type Sequence = string | Uint8Array | Int32Array;

/** What can be looked for: a string in a string, and numbers in bytes or integers. */
export type Pattern<S extends Sequence = Sequence> = S extends string ? string : ArrayLike<number>;

export type Symbols = Uint8Array | Uint16Array | Int32Array;

export type SequenceKind = 'string' | 'bytes' | 'integers';

/** @throws {SuffixArrayError} `invalid-sequence` for anything that is not a `Sequence`. */
export function kindOf(sequence: Sequence): SequenceKind {
  if (typeof sequence === 'string') return 'string';
  // Unlike `instanceof`, the tag also holds for arrays made in another realm.
  const tag: string | undefined = sequence?.[Symbol.toStringTag];
  if (tag === 'Uint8Array') return 'bytes';
  if (tag === 'Int32Array') return 'integers';
  throw new SuffixArrayError(
    'invalid-sequence',
    'Only a string, a Uint8Array or an Int32Array can be indexed. Convert a list of ids with Int32Array.from(ids).',
  );
}

export function symbolsOf(sequence: Sequence): Symbols {
  return typeof sequence === 'string' ? codeUnitsOf(sequence) : sequence;
}

export function symbolAt(sequence: string | ArrayLike<number>, position: number): number {
  return typeof sequence === 'string' ? sequence.charCodeAt(position) : sequence[position];
}

function codeUnitsOf(text: string): Uint16Array {
  const units = new Uint16Array(text.length);
  for (let i = 0; i < text.length; i++) units[i] = text.charCodeAt(i);
  return units;
}
