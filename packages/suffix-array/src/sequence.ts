import { refuseSequence, SuffixArrayError } from './errors.js';

const MAX_LENGTH = 2 ** 31 - 1;

/** What can be indexed: a string's UTF-16 code units, bytes, or any 32-bit integers. */
export type Sequence = string | Uint8Array | Int32Array;

/** What can be looked for: a string in a string, and numbers in bytes or integers. */
export type Pattern<S extends Sequence = Sequence> = S extends string ? string : ArrayLike<number>;

/** A part of a sequence: the same kind of thing, but never a literal type. */
export type Slice<S extends Sequence> = S extends string
  ? string
  : S extends Uint8Array
    ? Uint8Array
    : Int32Array;

export type Symbols = Uint8Array | Uint16Array | Int32Array;

export type SequenceKind = 'string' | 'bytes' | 'integers';

/** @throws {SuffixArrayError} `invalid-sequence` for anything that is not a `Sequence`. */
export function kindOf(sequence: Sequence): SequenceKind {
  if (typeof sequence === 'string') return 'string';
  // Unlike `instanceof`, the tag also holds for arrays made in another realm.
  const tag: string | undefined = sequence?.[Symbol.toStringTag];
  if (tag === 'Uint8Array') return 'bytes';
  if (tag === 'Int32Array') return 'integers';
  refuseSequence(
    'Only a string, a Uint8Array or an Int32Array can be indexed. Convert a list of ids with Int32Array.from(ids).',
  );
}

/** Positions are 31-bit numbers. */
export function assertFits(length: number): void {
  if (length <= MAX_LENGTH) return;
  throw new SuffixArrayError(
    'too-long',
    `An index holds at most ${MAX_LENGTH} symbols, not ${length}. Split the input.`,
  );
}

/** Of typed arrays it gives a view, not a copy. */
export function sliceOf<S extends Sequence>(sequence: S, start: number, end: number): Slice<S> {
  if (typeof sequence !== 'string') return sequence.subarray(start, end) as Slice<S>;
  return sequence.slice(start, Math.max(start, end)) as Slice<S>;
}

/** Whether a cut before `position` would part the halves of a surrogate pair. */
export function splitsCharacter(sequence: Sequence, position: number): boolean {
  return typeof sequence === 'string' && (sequence.codePointAt(position - 1) ?? 0) > 0xffff;
}

export function symbolsOf(sequence: Sequence): Symbols {
  if (typeof sequence !== 'string') return sequence;
  const units = new Uint16Array(sequence.length);
  for (let i = 0; i < units.length; i++) units[i] = sequence.charCodeAt(i);
  return units;
}

export function symbolAt(sequence: string | ArrayLike<number>, position: number): number {
  return typeof sequence === 'string' ? sequence.charCodeAt(position) : sequence[position];
}
