import fc from 'fast-check';
import { IndexBuilder } from '../src/index.js';
import type { OracleDocument } from './oracle.js';

const WORDS = ['a', 'b', 'ab', 'c', 'é'];
const TAGS = ['p', 'b', 'li'];

/** Two to five distinct words force the repeats and ties that break a search. */
export const corpora = fc.integer({ min: 2, max: WORDS.length }).chain((distinct) =>
  fc.array(
    fc.record({
      segments: fc.array(
        fc.record({
          words: fc.array(fc.constantFrom(...WORDS.slice(0, distinct)), { maxLength: 6 }),
          context: fc.array(fc.constantFrom(...TAGS), { maxLength: 3 }),
        }),
        { maxLength: 3 },
      ),
      positive: fc.constantFrom(true, false, true, false, null),
      weight: fc.constantFrom(1, 1, 1, 0, 2, 7),
    }),
    { minLength: 4, maxLength: 10 },
  ),
);

export const searchOptions = fc.record({
  top: fc.constantFrom(1, 2, 5, 20, Infinity),
  phrases: fc.constantFrom(1, 2, 3, Infinity),
  words: fc.constantFrom(1, 2, 3, Infinity),
  gap: fc.constantFrom(0, 1, 2, Infinity),
  tags: fc.constantFrom(0, 1, 2, Infinity),
  measure: fc.constantFrom('entropy', 'gini', 'agreement'),
  productive: fc.boolean(),
  margin: fc.constantFrom(0, 25, 100),
  unit: fc.constantFrom('document', 'segment'),
  stop: fc.subarray(WORDS, { maxLength: 1 }),
  hidden: fc.subarray(WORDS, { maxLength: 1 }),
});

export function indexOf(documents: Pick<OracleDocument, 'segments'>[]) {
  const builder = new IndexBuilder();
  for (const { segments } of documents) builder.add(segments);
  return builder.finish();
}

export function labelsOf(documents: OracleDocument[]) {
  return { positive: documents.map((d) => d.positive), weights: documents.map((d) => d.weight) };
}
