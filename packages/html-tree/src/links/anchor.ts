// The words in a link, and those beside it.

import { collapseSpace, isBlock, isHidden } from '../rendering.js';
import type { ElementNode, Tree } from '../tree.js';
import { walk } from '../walk.js';

const WORDS_A_SIDE = 10;
/** Only this many characters beside a link are searched for its words. */
const REACH = 400;
// Unspaced scripts have no cheap word boundary. Their words average about two characters.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
const WORD = new RegExp(
  String.raw`[${UNSPACED}]{1,2}|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}_])+`,
  'gu',
);

/** The words that a page gives for the link at `id`. */
export function anchorOf(tree: Tree, id: number): string {
  const link = tree.nodes[id] as ElementNode;
  const { alt, title, 'aria-label': label } = link.attributes;
  // What a player or frame holds is a fallback such as "Your browser cannot play this".
  const content = link.name === 'a' ? describeContent(tree, id) : '';
  return content || oneLine(alt) || oneLine(title) || oneLine(label);
}

function describeContent(tree: Tree, link: number): string {
  let alt = '';
  const [text] = piecesOf(tree, link, (element, id) => {
    // A link inside a link keeps its own words, which also keeps deep nesting linear.
    if (id !== link && (element.name === 'a' || isHidden(element))) return 'skip';
    if (element.name === 'img') alt ||= oneLine(element.attributes.alt);
    return 'read';
  });
  return text || alt;
}

/** The words before and after links, by their ids. A link inside another shares the outer one's. */
export function contextsOf(
  tree: Tree,
  links: readonly number[],
): Map<number, { before: string; after: string }> {
  const gapsBefore: [link: number, gap: number][] = [];
  let next = 0;
  let cuts = 0;
  const gaps = piecesOf(tree, 0, (element, id) => {
    const isCut = links[next] === id || element.name === 'audio';
    if (!isCut && !isHidden(element)) return 'read';
    for (; links[next] < element.end; next++) if (isCut) gapsBefore.push([links[next], cuts]);
    if (isCut) cuts++;
    return isCut ? 'cut' : 'skip';
  });
  return new Map(
    gapsBefore.map(([link, gap]) => [
      link,
      { before: lastWords(gaps[gap]), after: firstWords(gaps[gap + 1]) },
    ]),
  );
}

/** The text under `from` on one line, in pieces if some elements are chosen to cut it. */
function piecesOf(
  tree: Tree,
  from: number,
  choose: (element: ElementNode, id: number) => 'read' | 'skip' | 'cut',
): string[] {
  const pieces = [''];
  const text = (more: string): string => (pieces[pieces.length - 1] += more);
  function start(element: ElementNode, id: number): boolean {
    const choice = choose(element, id);
    if (choice === 'cut') pieces.push('');
    else if (choice === 'read' && (element.name === 'br' || isBlock(element.name))) text(' ');
    return choice === 'read';
  }
  walk(tree, { start, text, end: ({ name }) => isBlock(name) && text(' ') }, from);
  return pieces.map(oneLine);
}

function firstWords(gap: string): string {
  const near = gap.slice(0, REACH);
  return spanning(near, [...near.matchAll(WORD)].slice(0, WORDS_A_SIDE));
}

function lastWords(gap: string): string {
  const near = gap.slice(-REACH);
  return spanning(near, [...near.matchAll(WORD)].slice(-WORDS_A_SIDE));
}

function spanning(text: string, words: readonly RegExpExecArray[]): string {
  const last = words.at(-1);
  return last ? text.slice(words[0].index, last.index + last[0].length) : '';
}

function oneLine(text: string | undefined): string {
  return text === undefined ? '' : collapseSpace(text).trim();
}
