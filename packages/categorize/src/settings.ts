import { assertInteger, CategorizeError } from './errors.js';

const METHODS = ['linear', 'sketch', 'nearest'] as const;

export interface Settings {
  /**
   * `linear` (default): TF-IDF and a linear model that also learns from unlabelled texts.
   * `sketch`: a linear model on b-bit MinHash sketches. `nearest`: the most similar example.
   */
  readonly method: (typeof METHODS)[number];
  /** The length of a sketch, up to 65,536. Default 1,024. */
  readonly hashes: number;
  /** The bits kept of each hash, from 1 to 32. Default 8. */
  readonly bits: number;
  /** Keep only the nouns of Japanese texts. Needs `lindera-wasm-nodejs-ipadic`. */
  readonly nouns: boolean;
}

export function resolveSettings(options: Partial<Settings>): Settings {
  const { method = 'linear', hashes = 1024, bits = 8, nouns = false } = options;
  if (!METHODS.includes(method)) {
    const message = `method is "${method}". Use one of: ${METHODS.join(', ')}.`;
    throw new CategorizeError('invalid-option', message);
  }
  assertInteger('hashes', hashes, 1, 65_536);
  assertInteger('bits', bits, 1, 32);
  return { method, hashes, bits, nouns: Boolean(nouns) };
}
