import { isBlock, isHidden } from '../rendering.js';
import type { ElementNode, Tree } from '../tree.js';
import { walk } from '../walk.js';
import { collapseSpace } from '../white-space.js';
import type { Link } from './link.js';

const WORDS_A_SIDE = 10;
/** Only this many characters beside a link are searched for its words. */
const REACH = 400;

// Unspaced scripts have no cheap word boundary. Their words average about two characters.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
const WORD = new RegExp(
  String.raw`[${UNSPACED}]{1,2}|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}_])+`,
  'gu',
);

/** Returns the links with their `before` and `after` filled in. */
export function addContext(tree: Tree, links: readonly Link[]): Link[] {
  const { gaps, gapBefore } = splitAtLinks(tree, links);
  return links.map((link: Link): Link => {
    const gap = gapBefore.get(link.node);
    if (gap === undefined) return link;
    return { ...link, before: lastWords(gaps[gap]), after: firstWords(gaps[gap + 1]) };
  });
}

/** Cuts the visible text at each link. A link inside another shares the outer one's neighbours. */
function splitAtLinks(
  tree: Tree,
  links: readonly Link[],
): { gaps: string[]; gapBefore: Map<number, number> } {
  const gaps: string[] = [];
  const gapBefore = new Map<number, number>();
  let gap = '';
  let next = 0;
  walk(tree, {
    start(element: ElementNode, id: number): boolean {
      const isCut = links[next]?.node === id || element.name === 'audio';
      if (!isCut && !isHidden(element)) {
        if (element.name === 'br' || isBlock(element.name)) gap += ' ';
        return true;
      }
      for (; next < links.length && links[next].node < element.end; next++) {
        if (isCut) gapBefore.set(links[next].node, gaps.length);
      }
      if (isCut) {
        gaps.push(gap);
        gap = '';
      }
      return false;
    },
    text(text: string): void {
      gap += text;
    },
    end({ name }: ElementNode): void {
      if (isBlock(name)) gap += ' ';
    },
  });
  gaps.push(gap);
  return { gaps: gaps.map((text: string): string => collapseSpace(text).trim()), gapBefore };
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
