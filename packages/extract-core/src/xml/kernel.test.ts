import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Kernel } from './kernel.js';
import { XmlTokenizer } from './tokenizer.js';

const kernel = new Kernel();

function trace(chunks: string[], by: Kernel | null) {
  const events: unknown[] = [];
  const note = (...event) => void events.push(JSON.stringify(event));
  const prefixOf = (namespace) => ({ u: 'known', v: '' })[namespace];
  const tokenizer = new XmlTokenizer({ start: note, text: note, end: note }, prefixOf, by);
  for (const chunk of chunks) tokenizer.write(chunk);
  return [tokenizer.end(), ...events];
}

const PIECES = [
  ...['<a>', '</a>', '<p:b', '<a', '</p:b>', '</a >', '<木/>', '</a\u00a0>', `<${'n'.repeat(64)}>`],
  ...[' x="1"', " p:y='>'", ' x="&lt;"', ' xmlns:p="u"', ' xmlns="v"', ' :x=""', ' p:=""', 'z="/"'],
  ...['>', '>', '/>', '<', '/', '=', '"', ' ', '\n', '\0', '&', '&amp;', 'a run of text', '\ud83c'],
  ...['<!-- <a> -->', '<![CDATA[<a>]]>', '<?a?>'],
];

test('the kernel changes no event, whatever the markup and wherever it is cut', () => {
  const chunk = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(fc.array(chunk, { maxLength: 3 }), (chunks) => {
      expect(trace(['<r>', ...chunks], kernel)).toEqual(trace(['<r>', ...chunks], null));
    }),
    { numRuns: 1500, seed: 22 },
  );
});

test('nor do more names than it holds, or the densest and longest texts', () => {
  const named = (prefix) => Array.from({ length: 5000 }, (_, n) => `<${prefix}${n}/>`).join('');
  const chunks = ['<r>', named('a'), named('b'), 'a<b>'.repeat(2 ** 15), ' '.repeat(2 ** 17 + 1)];
  expect(trace(chunks, kernel).join()).toBe(trace(chunks, null).join());
});

test('it reads plain markup to the end', () => {
  const xml = `<a x="1" p:y='2'>b &amp; c<d/></a>`;
  kernel.load(xml);
  expect(kernel.scan(0)).toBe(xml.length);
});
