import type { Tree } from '../tree.js';
import { titleOf } from '../visible-text.js';
import { type Block, headingLevel, proseOf, textOfBlock } from './blocks.js';

/** What stands between a page's name and its site's. It captures, so that `split` keeps it. */
export const TITLE_SEPARATOR = /(\s(?:[-–—·•»«/]|::|--)\s|\s?[|｜]\s?)/;

const LONGEST_HEADLINE = 250;
const HEADINGS_WEIGHED = 60;

/** The place of the heading that is most like the title, is an `h1` and leads to prose, or -1. */
export function findHeadline(tree: Tree, blocks: readonly Block[], sharedTitle?: string): number {
  const titles = [titleOf(tree), sharedTitle].filter((title) => title != null);
  const parts = titles.map((title) => title.split(TITLE_SEPARATOR));
  // A site's name most often comes last, and is then as like the whole title as the headline is.
  const names = new Set(parts.map((own) => (own.length > 1 ? own.slice(0, -2) : own).join('')));
  const namePairs = Array.from(names, pairsOf);
  const lastParts = parts.map((own) => own.at(-1));
  let best = -1;
  let bestScore = 0.79;
  for (const place of headingsToWeigh(blocks)) {
    const block = blocks[place];
    const level = headingLevel(block);
    // The rest can do no better than a heading that is just like the title.
    if (bestScore >= (level === 1 ? 1.9 : 1.1) + 1e-9) continue;
    const text = textOfBlock(tree, block);
    const pairs = pairsOf(text);
    const likeness = Math.max(0, ...namePairs.map((name) => overlap(pairs, name)));
    const isInTitle =
      lastParts.includes(text) || titles.some((title) => title.endsWith(`: ${text}`));
    const leadsProse = blocks.slice(place + 1, place + 12).some((next) => proseOf(next) > 40);
    const score =
      Math.max(likeness, isInTitle && level > 1 ? 0.8 : 0) +
      (level === 1 ? 0.8 : 0) +
      (leadsProse ? 0.1 : 0) -
      (block.linked > 0 ? 0.15 : 0);
    if (score <= bestScore) continue;
    best = place;
    bestScore = score + 0.01;
  }
  return best;
}

function headingsToWeigh(blocks: readonly Block[]): number[] {
  const places: number[] = [];
  for (let place = 0, seen = 0; place < blocks.length; place++) {
    const level = headingLevel(blocks[place]);
    if (level === 0 || level > 3 || blocks[place].length > LONGEST_HEADLINE) continue;
    if (++seen <= (level === 1 ? 2 : 1) * HEADINGS_WEIGHED) places.push(place);
  }
  return places;
}

/** From 0 to 1, by the pairs of characters that two texts share, which works in any script. */
export function likenessOf(a: string, b: string): number {
  return overlap(pairsOf(a), pairsOf(b));
}

function pairsOf(text: string): Set<number> {
  const lower = text.slice(0, 2 * LONGEST_HEADLINE).toLowerCase();
  const pairs = new Set<number>();
  for (let i = 1; i < lower.length; i++)
    pairs.add((lower.charCodeAt(i - 1) << 14) ^ lower.charCodeAt(i));
  return pairs;
}

function overlap(a: ReadonlySet<number>, b: ReadonlySet<number>): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  return (2 * shared) / (a.size + b.size || 1);
}
