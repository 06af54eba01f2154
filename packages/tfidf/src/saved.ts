import { TfIdfError } from './error.js';

export const FORMAT_VERSION = 1;

/** What every saved model or index holds. */
export interface SavedVocabulary {
  readonly format: string;
  readonly version: number;
  readonly tokenizer: string | null;
  readonly terms: readonly string[];
}

/** Checks the part that all saved things share. `tokenizer` is compared only when given. */
export function assertReadable(saved: unknown, format: string, tokenizer?: string): void {
  const found = (saved ?? {}) as Partial<SavedVocabulary>;
  if (found.format !== format || typeof found.version !== 'number') {
    throw new TfIdfError(
      'malformed',
      `This is not a saved ${format}. Pass the parsed JSON of one.`,
    );
  }
  if (found.version > FORMAT_VERSION) {
    throw new TfIdfError(
      'newer-format',
      `This ${format} has format version ${found.version}, and this release reads up to ${FORMAT_VERSION}. Upgrade @weblode/tfidf.`,
    );
  }
  if (tokenizer !== undefined && found.tokenizer !== tokenizer) {
    throw new TfIdfError(
      'other-tokenizer',
      `This ${format} was made with the tokenizer "${found.tokenizer}", not "${tokenizer}". Use that one, or build it again.`,
    );
  }
  const { terms } = found;
  assertIntact(
    Array.isArray(terms) &&
      terms.every((term) => typeof term === 'string') &&
      new Set(terms).size === terms.length,
    format,
  );
}

export function assertIntact(intact: boolean, format: string): void {
  if (!intact) throw new TfIdfError('malformed', `This saved ${format} is damaged. Save it again.`);
}

export function areIntegersWithin(values: unknown, least: number, most: number): boolean {
  return (
    Array.isArray(values) &&
    values.every((value) => Number.isInteger(value) && value >= least && value <= most)
  );
}
