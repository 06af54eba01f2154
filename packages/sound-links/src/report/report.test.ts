import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareFields, reportOnLinks } from '../index.js';

const EXAMPLE = [
  ['chopin nocturne op 9', 'nocturne mp3', 'chopin piano piano recital'],
  ['drum loop', 'download', 'funk drum loop wav'],
  ['track 1', 'piano sonata', 'mozart piano'],
].map((fields) => {
  const [name, anchor, around] = fields.map((field) => field.split(' '));
  return { name, anchor, around };
});

const means = (cosine, probability, overlap) => ({
  cosine: expect.closeTo(cosine, 4),
  probability: expect.closeTo(probability, 4),
  overlap: expect.closeTo(overlap, 4),
});

test('gives the means of the worked example', () => {
  expect(compareFields(EXAMPLE)).toEqual({
    anchor: means(0.1179, 0.1667, 0.0833),
    around: means(0.3385, 0.25, 0.25),
    both: means(0.3658, 0.2444, 0.2444),
  });
});

const TERMS = ['a', 'b', 'c', 'd'];
const sum = (values) => values.reduce((total, value) => total + value, 0);

function byDefinition(documents, q, x) {
  const f = (term, text) => text.filter((each) => each === term).length;
  const F = (term, text) => f(term, text) / (text.length || 1);
  const D = (term) => documents.filter((each) => Object.values(each).flat().includes(term)).length;
  const w = (term, text) =>
    f(term, text) && Math.log(f(term, text) + 1) * Math.log((documents.length + 1) / D(term));
  const dot = (a, b) => sum(TERMS.map((term) => w(term, a) * w(term, b)));
  return [
    dot(q, x) / (Math.sqrt(dot(q, q) * dot(x, x)) || 1),
    sum([...new Set(q)].map((term) => F(term, x))),
    sum(TERMS.map((term) => Math.min(F(term, q), F(term, x)))),
  ];
}

test('compares a field with its whole document as the definitions do', () => {
  const field = fc.array(fc.constantFrom(...TERMS), { maxLength: 4 });
  const lists = fc.array(fc.record({ name: field, anchor: field, around: field }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(lists, (documents) => {
      const links = documents.map((document) => ({
        ...document,
        url: 'u',
        page: 'p',
        format: null,
      }));
      const each = documents.map((it) =>
        byDefinition(documents, it.anchor, Object.values(it).flat()),
      );
      const expected = [0, 1, 2].map((i) => sum(each.map((row) => row[i])) / each.length);
      expect(reportOnLinks(links, { pages: 1 }).formats[0].similarity.anchor).toEqual(
        means(...expected),
      );
    }),
  );
});

test('counts files once, links each time, and only the sizes that are known', () => {
  const links = [
    { ...EXAMPLE[0], url: '1', format: 'MPEG', page: 'http://a.example/x', size: 100 },
    { ...EXAMPLE[0], url: '1', format: 'MPEG', page: 'http://b.example/y', size: 100 },
    { ...EXAMPLE[1], url: '2', format: 'WAVE', page: 'http://b.example/y' },
    { ...EXAMPLE[2], url: '3', format: 'MPEG', page: 'http://b.example/y', size: null },
  ];
  const { density, formats, tokens, hubs } = reportOnLinks(links, { pages: 8 });
  expect(density).toEqual({
    pages: 8,
    pagesWithSound: 2,
    share: 0.25,
    files: 3,
    links: 4,
    linksPerPage: 0.5,
    linksPerSoundPage: 2,
    mostLinks: 3,
  });
  expect(formats).toMatchObject([
    { format: 'MPEG', files: 2, links: 3, share: 2 / 3, meanSize: 100, sized: 1 },
    { format: 'WAVE', files: 1, meanSize: null, sized: 0 },
  ]);
  expect(tokens.combined[0]).toEqual({ token: 'piano', count: 6 });
  expect(hubs.hosts[0]).toEqual({ name: 'b.example', links: 3, files: 3 });
  expect(() => reportOnLinks(links, { pages: 1 })).toThrow(/on 2/);
});

test('no links give zeros, not NaN', () => {
  const { density, similarity } = reportOnLinks([], { pages: 0 });
  expect(new Set([...Object.values(density), ...Object.values(similarity.both)])).toEqual(
    new Set([0]),
  );
});
