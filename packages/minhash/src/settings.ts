import { assertInteger, MinHashError, refuseOption } from './errors.js';

export const MAX_HASHES = 65_536;
const METHODS = ['k-permutation', 'one-permutation', 'weighted'] as const;
const SETTING_NAMES = ['method', 'hashes', 'seed', 'tokenizer'] as const;

/** Everything that two sketches must have in common to be compared. */
export interface SketchSettings {
  readonly method: (typeof METHODS)[number];
  readonly hashes: number;
  readonly seed: number;
  readonly tokenizer: string;
}

export interface SketchOptions {
  /** `k-permutation` (the default) costs O(nk); `one-permutation` costs O(n + k log k). */
  readonly method?: 'k-permutation' | 'one-permutation';
  /** The sketch's length k, from 1 to 65,536. Default 128. */
  readonly hashes?: number;
  /** Picks the hash functions: 0 to 2^32 - 1. Default 1. */
  readonly seed?: number;
  /** Your name for how members were made, such as `stems-v2`. Sketches that differ in it are refused. */
  readonly tokenizer?: string;
}

export function resolveSettings(options: Partial<SketchSettings>): SketchSettings {
  const { method = 'k-permutation', hashes = 128, seed = 1, tokenizer = '' } = options;
  if (!METHODS.includes(method)) {
    refuseOption(`method must be k-permutation or one-permutation, not ${method}.`);
  }
  if (typeof tokenizer !== 'string') {
    refuseOption('tokenizer is only a name, so it must be a string.');
  }
  assertInteger('hashes', hashes, 1, MAX_HASHES);
  assertInteger('seed', seed, 0, 2 ** 32 - 1);
  return { method, hashes, seed, tokenizer };
}

export function assertComparable(a: SketchSettings, b: SketchSettings): void {
  const alike = a.method === b.method && a.hashes === b.hashes && a.seed === b.seed;
  if (alike && a.tokenizer === b.tokenizer) return;
  const differences = SETTING_NAMES.filter((name) => a[name] !== b[name]).map(
    (name) => `${name} ${JSON.stringify(a[name])} and ${JSON.stringify(b[name])}`,
  );
  throw incompatible(differences.join(', '));
}

export function incompatible(difference: string): MinHashError {
  return new MinHashError(
    'incompatible-sketches',
    `These sketches were made with different settings (${difference}). Make both with the same.`,
  );
}
