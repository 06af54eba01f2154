import fc from 'fast-check';
import { parse } from 'parse5';
import { expect, test, vi } from 'vitest';
import { parseInKernel } from './kernel-parser.js';
import { flatten } from './standard-parser.js';

const RUNS = Number(process.env.SOUP_RUNS ?? 600);

const words = (list: string) => list.split(/\s+/);
const FORMATTING = words('a a b b i nobr font p div span li button object');
const TABLES = words(`table table caption colgroup col tbody thead tr tr td td th form input select
  option optgroup template b p a script hr`);
const FOREIGN = words(`svg svg math mi mtext foreignObject desc title clipPath a font p br div b
  table tr td template style script option html`);
const OPENING = words(`html head body title meta link noscript script style template noframes base
  p br frame textarea`);
const EVERY = words(`a address applet area article aside b base basefont bgsound big blockquote
  body br button caption center code col colgroup dd desc details dialog dir div DIV dl dt em embed
  fieldset figcaption figure font footer foreignobject form frame h1 h2 h3 h4 h5 h6 head header
  hgroup hr html i iframe image img input keygen label li link listing main marquee math menu meta
  mi mn mo ms mtext nav nobr noembed noframes noscript object ol optgroup option p param pre rb rp
  rt rtc ruby s script search section select small source span strike strong style sub summary sup
  svg table tbody td template textarea tfoot th thead title tr track tt u ul var wbr xmp x-y É`);
const TEXTS = ['x', ' ', '\n', ' y ', '&amp;', '<!---->'];
const SCRAPS = [
  ...'<>/="\'&;-! \n\t\faZ1:é😀\ud83d\u013c',
  ...words(
    '&amp; &amp &#65 &#x42; &#0; &#128; &notit; &copy= </ /> <!-- --> --!> <![CDATA[ ]]> <?x',
  ),
  ...['<!doctype html>', '<script>', '</script>', '</script ', '<script/', '&#32;', '&#xA;'],
];
const ATTRIBUTES = [
  ...words('id ID=x c=d/ = type=hidden e="&lt;f" g="" h= i=&copy=j&amp 2=k color=red viewbox=1'),
  ...['a="1 2"', "b='>'", 'id = "x"', 'xlink:href=l', 'e="<f"'],
].map((attribute) => ` ${attribute}`);
const DOCTYPES = [
  '',
  '<!DOCTYPE html>',
  ' <!-- a --><!doctype HTML >',
  '</p><!doctype html>',
  ...['XHTML 1.0 Transitional', 'HTML 4.01', 'HTML 4.01 Transitional', 'HTML 3.2 Final']
    .map((version) => `<!DOCTYPE html PUBLIC "-//W3C//DTD ${version}//EN"`)
    .flatMap((start) => [`${start}>`, `${start}\n "http://www.w3.org/TR/a.dtd">`]),
];

/** Draws from one list of numbers, which costs far less than an arbitrary for each piece. */
function soupOf(seed: number, names: string[], scraps: string[], scrapsInTags: string[]): string {
  let state = seed;
  const below = (count: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const pick = (list: string[]) => list[below(list.length)];
  const some = (most: number, piece: () => string) =>
    Array.from({ length: below(most + 1) }, piece).join('');
  const inTag = () => pick(below(3) > 0 ? ATTRIBUTES : scrapsInTags);
  const tag = () =>
    `${pick(['<', '<', '</'])}${pick(names)}${below(3) > 0 ? '' : some(3, inTag)}${pick(['>', '>', '>', '/>', ' >'])}`;
  return pick(DOCTYPES) + some(60, () => (below(3) > 0 ? tag() : pick(scraps)));
}

const stockTree = (html: string) => JSON.stringify(flatten(parse(html)));

test.each([
  ['formatting', FORMATTING, TEXTS, ATTRIBUTES],
  ['a few formatting tags', words('b b b i a p div'), TEXTS, [' ']],
  ['tables', TABLES, TEXTS, ATTRIBUTES],
  ['drawings and formulas', FOREIGN, [...TEXTS, '<![CDATA[<b>&lt;]]>'], ATTRIBUTES],
  ['lists and rubies', words('ul li dl dd dt p div h1 h2 ruby rb rt rtc form pre'), TEXTS, [' ']],
  ['the head', OPENING, TEXTS, ATTRIBUTES],
  ['every tag', EVERY, TEXTS, ATTRIBUTES],
  ['broken syntax', words('p b script title svg pre table'), SCRAPS, SCRAPS],
])('builds the tree that parse5 builds, from a soup of %s', (_, names, scraps, scrapsInTags) => {
  let taken = 0;
  const soups = fc.noBias(fc.nat()).map((seed) => soupOf(seed, names, scraps, scrapsInTags));
  fc.assert(
    fc.property(soups, (html) => {
      const tree = parseInKernel(html);
      if (tree) taken++;
      return !tree || JSON.stringify(tree) === stockTree(html);
    }),
    { numRuns: RUNS, seed: 1 },
  );
  expect(taken / RUNS).toBeGreaterThan(0.85);
});

test('reads a long page, and a short one after it', () => {
  const piece = '<p class="a long class name">caf&eacute; 😀 <!-- x --><a href="?a&amp;b">b</a>';
  for (const html of [piece.repeat(3000), piece])
    expect(JSON.stringify(parseInKernel(html))).toBe(stockTree(html));
});

test('works on after pages have filled its table of names', () => {
  const pages = Array.from({ length: 30 }, (_, page) =>
    Array.from({ length: 500 }, (_, at) => `<x-${page}-${at}></x-${page}-${at}>`).join(''),
  );
  const trees = pages.map(parseInKernel);
  expect(trees.filter((tree) => tree === null).length).toBeLessThan(3);
  expect(JSON.stringify(trees.at(-1))).toBe(stockTree(pages[29]));
});

test("needs none of Node's globals", () => {
  vi.stubGlobal('Buffer', undefined);
  const tree = parseInKernel('<p>né 😀');
  vi.unstubAllGlobals();
  expect(JSON.stringify(tree)).toBe(stockTree('<p>né 😀'));
});
