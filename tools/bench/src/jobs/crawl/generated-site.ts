const CHILDREN = 4;
const CROSS_LINKS = 6;
const PARAGRAPHS = 6;
const WORDS_A_PARAGRAPH = 60;
const VOCABULARY = 50_000;
const COMMONEST =
  'the of and to in is that it was for with as be on not this by are from which'.split(' ');
const SYLLABLES = 'ba de ki lo mu na pe ri so tu va we xi yo zu th an er'.split(' ');

/** Page `number` of a tree of `count` pages, with links across it and words of Zipf's frequencies. */
export function generatedPage(number: number, count: number): string {
  const random = seeded(number);
  const words = (length: number): string =>
    Array.from({ length }, () => wordOf(Math.floor(VOCABULARY ** random()))).join(' ');
  const children = Array.from({ length: CHILDREN }, (_, i) => CHILDREN * number + i + 1);
  const across = Array.from({ length: CROSS_LINKS }, () => Math.floor(random() * count));
  const links = [0, ...children, ...across]
    .filter((target) => target < count)
    .map((target) => `<li><a href="/page/${target}">${words(3)}</a>`);
  const paragraphs = Array.from({ length: PARAGRAPHS }, () => `<p>${words(WORDS_A_PARAGRAPH)}.`);
  const title = words(5);
  return `<!doctype html><title>${title}</title><h1>${title}</h1>${paragraphs.join('')}<ul>${links.join('')}</ul>`;
}

function wordOf(rank: number): string {
  if (rank <= COMMONEST.length) return COMMONEST[rank - 1];
  return [...rank.toString(SYLLABLES.length)]
    .map((digit) => SYLLABLES[Number.parseInt(digit, 36)])
    .join('');
}

/** A Weyl sequence through an integer mixer, in [0, 1). */
function seeded(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x85ebca6b);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}
