import { words } from '@weblode/text';
import { DEFAULT_SETTINGS } from '@weblode/word-patterns';
import { AssociationPathError, refuseOption } from '../errors.js';
import type { PageIndex } from '../pages/page-index.js';
import type { Labels } from './labels.js';

const LEAST_LETTERS_FOR_PREFIX = 4;

/**
 * Labels the pages that hold a keyword positive, and hides its words. The negatives are the other
 * pages that hold `against`, or without it all the others.
 *
 * One word of four letters or more also stands for every word that starts with it. Anything else
 * matches exactly, unless it ends in `*`.
 *
 * @throws {AssociationPathError} `empty-side`; `invalid-option` if a keyword holds no word.
 */
export function labelByKeyword(
  index: PageIndex,
  keyword: string,
  { against }: { against?: string } = {},
): Labels {
  const ours = findKeyword(index, keyword);
  const theirs = against === undefined ? null : findKeyword(index, against);
  const positive = Array.from(index.lengths, (_, page) => {
    if (ours.pages.has(page)) return true;
    return !theirs || theirs.pages.has(page) ? false : null;
  });
  if (!positive.includes(false)) {
    const pages = theirs ? `Every page with "${against}" also` : 'Every page';
    const message = `${pages} holds "${keyword}", so there are no negative pages to compare with.`;
    throw new AssociationPathError('empty-side', message);
  }
  return { positive, hidden: [...new Set([...ours.words, ...(theirs?.words ?? [])])].sort() };
}

/** The words of the index that a keyword stands for, as `labelByKeyword` would hide them. */
export function wordsOfKeyword(index: PageIndex, keyword: string): string[] {
  return [...new Set(spellingsOf(index, keyword).flat())].sort();
}

function findKeyword(index: PageIndex, keyword: string): { pages: Set<number>; words: string[] } {
  const pages = new Set<number>();
  const found: string[] = [];
  for (const phrase of spellingsOf(index, keyword)) {
    const pattern = { tags: [], phrases: [phrase] };
    const segments = index.sequences.segmentsMatching(pattern, DEFAULT_SETTINGS);
    for (const page of index.pagesOf(segments)) pages.add(page);
    if (segments.length > 0) found.push(...phrase);
  }
  if (pages.size > 0) return { pages, words: found };
  throw new AssociationPathError('empty-side', `No page holds "${keyword}".`);
}

function spellingsOf(index: PageIndex, keyword: string): string[][] {
  const phrase = words(keyword);
  const last = phrase.pop();
  if (last === undefined) refuseOption(`The keyword "${keyword}" holds no word.`);
  const isLongWord = phrase.length === 0 && [...last].length >= LEAST_LETTERS_FOR_PREFIX;
  const isPrefix = isLongWord || keyword.trimEnd().endsWith('*');
  return index.sequences.vocabulary
    .filter((word) => (isPrefix ? word.startsWith(last) : word === last))
    .map((word) => [...phrase, word]);
}
