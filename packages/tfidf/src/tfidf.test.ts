import fc from 'fast-check';
import { expect, test } from 'vitest';
import saved from '../test/formats/tfidf-v1.json';
import reference from '../test/scikit-learn.json';
import { cosine, dot, fitTfIdf, TfIdf } from './index.js';

const texts = fc.array(fc.constantFrom('a', 'b', '', '__proto__', '🎵', 'a-term-of-some-length'));

function dense(model, vector, terms) {
  return terms.map((term) => vector.values[vector.indices.indexOf(model.terms.indexOf(term))] ?? 0);
}

test.each(reference.cases)('gives the values of scikit-learn for $options', ({ options, rows }) => {
  const { model, vectors } = fitTfIdf(
    reference.texts.map((text) => text.split(' ')),
    options,
  );
  expect(vectors.map((vector) => dense(model, vector, reference.terms))).toEqual(
    rows.map((row) => row.map((value) => expect.closeTo(value, 9))),
  );
});

test('weights follow the definition as documents are added', () => {
  fc.assert(
    fc.property(fc.array(texts), texts, (documents, query) => {
      const model = new TfIdf({ idf: 'classic', norm: 'none' });
      for (const [i, document] of documents.entries()) {
        model.add(document);
        const expected = model.terms.map((term) => {
          const holders = documents.slice(0, i + 1).filter((other) => other.includes(term));
          return (
            query.filter((other) => other === term).length * Math.log((i + 1) / holders.length)
          );
        });
        expect(dense(model, model.vector(query), model.terms)).toEqual(expected);
      }
    }),
  );
});

test('the cosine of sparse vectors is that of dense ones', () => {
  fc.assert(
    fc.property(texts, texts, (a, b) => {
      const { model, vectors } = fitTfIdf([a, b]);
      const [x, y] = vectors.map((vector) => dense(model, vector, model.terms));
      const expected = x.reduce((sum, value, i) => sum + value * y[i], 0);
      expect(dot(vectors[0], vectors[1])).toBeCloseTo(expected, 12);
      expect(cosine(vectors[0], vectors[1])).toBeCloseTo(expected, 12);
    }),
  );
});

test('numbered texts count as their strings do, mixed with strings and with other lists', () => {
  const lists = [
    ['a', 'b', 'c', 'd'],
    ['d', 'e', 'a', ''],
  ];
  const numbers = fc.array(fc.nat(3), { maxLength: 3 });
  const steps = fc.array(fc.tuple(fc.constantFrom('add', 'vector'), fc.nat(2), numbers));
  fc.assert(
    fc.property(steps, (calls) => {
      const [model, plain] = [new TfIdf(), new TfIdf()];
      for (const [method, list, numbers] of calls) {
        const terms = lists[list % 2];
        const strings = numbers.map((number) => terms[number]);
        const text = list === 2 ? strings : { terms, numbers };
        expect(model[method](text)).toEqual(plain[method](strings));
      }
      expect(model.toJSON()).toEqual(plain.toJSON());
    }),
  );
});

test('counts come in order of id, in a large vocabulary', () => {
  const terms = Array.from({ length: 70_000 }, (_, i) => `t${i}`);
  const model = new TfIdf();
  model.add({ terms, numbers: [...terms.keys()] });
  const ids = fc.array(fc.oneof(fc.nat(69_999), fc.nat(70)), { size: 'medium' });
  fc.assert(
    fc.property(ids, (numbers) => {
      const { indices, values } = model.add({ terms, numbers });
      const repeated = [...indices].flatMap((id, i) => Array(values[i]).fill(id));
      expect(repeated).toEqual(numbers.toSorted((a, b) => a - b));
    }),
  );
});

test('vectors that share blocks are those of documents added one by one', () => {
  const documents = Array.from({ length: 40 }, (_, i) =>
    Array.from({ length: 15 * i }, (_, j) => `t${j * i}`),
  );
  const model = new TfIdf();
  const counts = documents.map((terms) => model.add(terms));
  const listed = ({ indices, values }) => `${indices} ${values}`;
  expect(fitTfIdf(documents).vectors.map(listed)).toEqual(
    counts.map((each) => listed(model.weigh(each))),
  );
});

test('counts a document whose new terms outgrow the scratch space', () => {
  const terms = Array.from({ length: 3000 }, (_, i) => `t${i % 1000}`);
  expect([...new TfIdf().add(terms).values]).toEqual(Array(1000).fill(3));
});

test('a text of terms that every document holds weighs nothing', () => {
  expect([...fitTfIdf([['a'], ['a']], { idf: 'classic' }).vectors[0].values]).toEqual([0]);
});

test('writes and opens format 1', () => {
  const { model } = fitTfIdf([['oak', 'elm'], ['oak']], { tf: 'sublinear', tokenizer: 'spaces' });
  expect(model.toJSON()).toEqual(saved);
  const restored = TfIdf.fromJSON(saved, { tokenizer: 'spaces' });
  expect(restored.vector(['elm', 'oak', 'elm'])).toEqual(model.vector(['elm', 'oak', 'elm']));
});

test('opens a model of billions of documents', () => {
  const huge = { ...saved, documentCount: 8e9, documentFrequencies: [4e9, 2e9] };
  const model = TfIdf.fromJSON({ ...huge, weighting: { tf: 'raw', idf: 'classic', norm: 'none' } });
  expect([...model.vector(['oak', 'elm']).values]).toEqual([Math.log(2), Math.log(4)]);
});

test.each([
  ['newer-format', () => TfIdf.fromJSON({ ...saved, version: 2 })],
  ['other-tokenizer', () => TfIdf.fromJSON(saved, { tokenizer: 'nouns' })],
  ['malformed', () => TfIdf.fromJSON(null)],
  ['malformed', () => TfIdf.fromJSON({ ...saved, documentFrequencies: [1] })],
  ['invalid-option', () => new TfIdf({ tf: 'toString' })],
  ['invalid-option', () => new TfIdf().add({ terms: ['a'], numbers: [1] })],
  ['invalid-option', () => new TfIdf().add('an unsplit text')],
])('refuses bad input with %s', (code, act) => {
  expect(act).toThrow(expect.objectContaining({ code }));
});
