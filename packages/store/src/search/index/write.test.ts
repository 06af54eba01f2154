import { parseHtml, visibleText } from '@weblode/html-tree';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bagsOf } from '../bag.js';
import { countWords } from '../exact-terms.js';
import { formsIn } from '../forms.js';
import { forEachSpan } from '../tokens.js';
import { IN_TITLE, ONCE, Postings, RecordCursor } from './postings.js';
import { invert } from './write.js';

const unit = fc.constantFrom(
  ...'tide Tides seaWall café 潮 位 4 — ’ _'.split(' '),
  ' ',
  ' ',
  '\xa0',
);
const texts = fc.string({ unit, maxLength: 30, size: 'max' });

function termsIn(text) {
  const terms = [];
  forEachSpan(text, (start, end) => {
    const token = text.slice(start, end);
    const { stem, loose, parts } = formsIn('en')(token);
    terms.push(...new Set([stem, loose]), ...parts);
  });
  return terms;
}

test('posts each term with its count, in which a heading has treble weight', () => {
  const pages = fc.array(fc.tuple(texts, texts, texts), { minLength: 1 });
  fc.assert(
    fc.property(pages, (parts) => {
      const expected = {};
      const added = parts.map(([title, heading, body], entry) => {
        const post = (text, change) => {
          for (const term of termsIn(text)) {
            expected[`${term} ${entry}`] = change(expected[`${term} ${entry}`] ?? 0);
          }
        };
        post(`x ${heading} x`, (value) => value + 3 * ONCE);
        post(body, (value) => value + ONCE);
        post(title, (value) => value | IN_TITLE);
        const tree = parseHtml(`<h2>x ${heading} x</h2><p>${body}`);
        return {
          piece: entry,
          language: 'en',
          title,
          bag: bagsOf(tree, [visibleText(tree)], [])[0],
        };
      });
      const { bytes, size, terms } = invert(added);
      const found = {};
      const cursor = new RecordCursor(bytes.subarray(0, size));
      for (; Number.isFinite(cursor.term); cursor.next()) {
        const postings = new Postings(added.length);
        cursor.read(Int32Array.from(added.keys()), postings);
        for (let i = 0; i < postings.length; i++) {
          found[`${cursor.term} ${postings.entries[i]}`] = postings.values[i];
        }
      }
      expect(found).toEqual(expected);
      expect(terms).toEqual([...new Set(terms)].sort((a, b) => a - b));
    }),
    { seed: 1 },
  );
});

test('counts as many words in plain text as it does beside an accent', () => {
  fc.assert(
    fc.property(texts, (text) => countWords(text) + 1 === countWords(`${text} é`)),
    { seed: 1, numRuns: 500 },
  );
});
