import { parseHtml } from '@weblode/html-tree';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutPassages, plainText } from './index.js';

const cut = (html, options) => cutPassages(parseHtml(html), options);
const texts = (html, size) => cut(html, { size }).map(({ text }) => text);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const sentence = (i) => `Sentence number ${i} goes on${' and on'.repeat(i % 5)} here.`;

test('a passage has its headings and the nearest anchor', () => {
  const html = `<div id="page"><section id="top"><span id="old"></span><h1>Guide <a href="#top">¶</a></h1>
    <h2 id="a b">Using <code>a_b</code></h2><p>One.<h3>Deep</h3><p>Two.<h2><a name="z"></a>Last</h2><p>Three.`;
  expect(cut(html, { url: 'u' })).toMatchObject([
    { url: 'u#a%20b', headings: ['Guide', 'Using a_b'], text: '# Guide\n\n## Using `a_b`\n\nOne.' },
    { url: 'u#a%20b', headings: ['Guide', 'Using a_b', 'Deep'] },
    { url: 'u#z', headings: ['Guide', 'Last'] },
  ]);
});

test('a term that can be linked to heads its definition, and no more', () => {
  const html = `<h1>API</h1><p>Intro.<dl><dt id="C">class C<dd><p>A class.<dl><dt id="C.m">m()<dd>A method.</dl></dl><p>After.`;
  expect(cut(html).map(({ url, headings }) => [url, ...headings])).toEqual([
    ['', 'API'],
    ['#C', 'API', 'class C'],
    ['#C.m', 'API', 'class C', 'm()'],
    ['#C.m', 'API'],
  ]);
});

test('the heading of a note does not head what follows it', () => {
  const html = '<h3>Joins</h3><p>One.<div class="note"><h3>Note</h3><p>Two.</div><p>Three.';
  expect(cut(html)).toMatchObject([{ headings: ['Joins'] }]);
});

test('pages start passages, unless a sentence runs on', () => {
  const pages = ['One.', '', 'Three runs', 'on here.', 'Five.'];
  const html = pages.map((text) => `<div class="page"><p>${text}</div>`).join('');
  expect(cut(html, { url: 'a.pdf', firstPage: 1 }).map(({ url }) => url)).toEqual(
    [1, 3, 5].map((page) => `a.pdf#page=${page}`),
  );
});

test('keeps every sentence whole, once and in order, within the size', () => {
  const blocks = fc.array(fc.tuple(fc.constantFrom('p', 'li', 'h2', 'blockquote'), fc.nat(12)));
  fc.assert(
    fc.property(blocks, fc.integer({ min: 150, max: 900 }), (shape, size) => {
      const all = [];
      const next = () => all[all.push(sentence(all.length)) - 1];
      const html = shape
        .map(
          ([name, count]) =>
            `<${name}>${times(name === 'h2' ? 1 : count, next).join(' ')}</${name}>`,
        )
        .join('');
      const parts = texts(html, size);
      expect(parts.flatMap((text) => text.match(/Sentence[^.]*\./g))).toEqual(all);
      for (const text of parts) expect(text.length).toBeLessThanOrEqual(size);
    }),
  );
});

test.each([
  ['See Dr. Smith, e.g. Monday or No. 5 in the U.S. Army list, for all of it.', 'Then leave.'],
  ['これは最初の文で、とても長く続いていきます。', '次の文です。'],
  ['यह पहला वाक्य है और यह लंबा है।', 'यह दूसरा है।'],
  ['هل هذه هي الجملة الأولى؟', 'نعم هي كذلك.'],
])('finds the end of %s', (first, second) => {
  expect(texts(`<p>${first} ${second}`, 10)).toEqual([first, second]);
});

test('a long table repeats its header, and code its fence', () => {
  const rows = times(40, (i) => `<tr><td>Row ${i}. More.<td>${i}`).join('');
  const tables = texts(`<table><tr><th>Name<th>N${rows}</table>`, 200);
  expect(tables.length).toBeGreaterThan(4);
  for (const text of tables) {
    expect(text).toMatch(/^\| Name \| N \|\n\| --- \| --- \|(\n\| Row \d+\. More\. \| \d+ \|)+$/);
  }
  const lines = times(40, (i) => `# Step ${i}. Go`);
  const parts = cut(`<ul><li><pre>${lines.join('\n')}</pre></ul>`, { size: 150 });
  expect(parts.flatMap(({ text }) => text.match(/# .*/g))).toEqual(lines);
  for (const { text, headings } of parts) {
    expect([text.match(/```/g).length, headings]).toEqual([2, []]);
  }
});

test('reads the headings of a Markdown file, and cuts wrapped prose at sentences but a log at lines', () => {
  const source = '<pre class="markdown-source">Top\n===\nText.\n## Sub\nMore.</pre>';
  expect(cut(source).map(({ headings }) => headings)).toEqual([['Top'], ['Top', 'Sub']]);
  const prose = times(30, sentence)
    .join(' ')
    .replace(/(.{30,}?) /g, '$1\n');
  for (const text of texts(`<pre class="plain-text">${prose}</pre>`, 200)) {
    expect(text).toMatch(/^Sentence.*\.$/s);
  }
  const log = times(100, (i) => `get /page/${i} 200`).join('\n');
  for (const text of texts(`<pre class="plain-text">${log}</pre>`, 200)) {
    expect(text).toMatch(/^get.{10,200}200$/s);
  }
});

test('an edit changes only the hashes near it', () => {
  const paragraphs = times(400, (i) => `<p>${sentence(i)}`);
  const hashes = (all) => cut(all.join(''), { size: 500 }).map(({ hash }) => hash);
  const before = new Set(hashes(paragraphs));
  const changed = times(20, (i) => {
    const edited = paragraphs.toSpliced(20 * i, 0, '<p>Something new was put in at this place.');
    return hashes(edited).filter((hash) => !before.has(hash)).length;
  });
  expect(before.size).toBeGreaterThan(40);
  expect(changed.reduce((a, b) => a + b) / 20).toBeLessThan(3);
});

test('an empty page has none, and a size must be positive', () => {
  expect(cut('<script>x</script>')).toEqual([]);
  expect(() => cut('<p>x', { size: 0 })).toThrow(RangeError);
});

test('plainText keeps what is escaped or in code', () => {
  expect(plainText('**a** \\* [`*b*`](http://x) ![c](d)')).toBe('a * *b* c');
});
