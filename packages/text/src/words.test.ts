import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalize, wordSpans, words } from './index.js';

const AWKWARD = [
  ...'aZ9_ .-éİΣς½ﬁ™Ａｶﾞ東京はㄱㅏ가ก😀',
  '\u0301',
  '\u0323',
  '\xad',
  '\u200d',
  '\ufe0f',
];
const texts = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 12 });

test.each([
  ["Don't stop_me: 3.14!", ['don', 't', 'stop_me', '3', '14']],
  ['Ｃａｆe\u0301 ﬁn', ['café', 'fin']],
  ['Silben\xadtrennung', ['silbentrennung']],
  ['Java™ in İstanbul', ['java', 'in', 'istanbul']],
  ['I ❤️ हिन्दी', ['i', 'हिन्दी']],
  ['東京でiPhoneを買う', ['東京', 'で', 'iphone', 'を', '買う']],
  ['我们喜欢音乐。', ['我们', '喜欢', '音乐']],
  ['ภาษาไทย', ['ภาษา', 'ไทย']],
  [' \n…', []],
])('cuts %j into words', (text, expected) => {
  expect(words(text)).toEqual(expected);
});

test('reads ASCII the same with and without other characters near it', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary-ascii' }), (text) => {
      expect(words(`${text} é`)).toEqual([...words(text), 'é']);
    }),
  );
});

test('cuts a long unspaced run as the segmenter does when given all of it', () => {
  const run = '私たちは図書館で音楽の歴史について調べました'.repeat(60);
  const whole = new Intl.Segmenter('en', { granularity: 'word' }).segment(run);
  expect(words(run)).toEqual(Array.from(whole, ({ segment }) => segment));
});

test('loses no character of a very long run', () => {
  const run = '𠮷野家ア'.repeat(25_000);
  expect(words(run).join('')).toBe(run);
});

test('keeps 30 marks of an endless stack', () => {
  expect(normalize(`q${'\u0301\u0323'.repeat(500_000)}`)).toHaveLength(31);
});

test('gives spans for the same words, each over the text that it was read from', () => {
  const foldSigma = (text: string) => text.replaceAll('ς', 'σ');
  fc.assert(
    fc.property(texts, (text) => {
      const spans = wordSpans(text);
      expect(spans.map(({ word }) => word)).toEqual(words(text));
      for (const { word, start, end } of spans) {
        expect(foldSigma(normalize(text.slice(start, end)))).toContain(foldSigma(word));
      }
    }),
    { numRuns: 3000 },
  );
});

test('folds a character alike, whatever else the text holds', () => {
  const characters = Array.from({ length: 0x2200 }, (_, code) => String.fromCharCode(code));
  const foldedAlone = characters.map((character) => normalize(`é I${character}`));
  expect(characters.map((character) => normalize(`\xadé I${character}`))).toEqual(foldedAlone);
});
