import { ENGLISH_STOP_WORDS, type QueryItem, splitQuery } from '@weblode/text';
import { Bm25Index } from '@weblode/tfidf';
import { nameOfUrl, splitName } from './links/describe.js';
import type { SoundLink } from './links/find.js';

export type LinkWords = Pick<SoundLink, 'anchor' | 'before' | 'after'>;

export interface SearchedFile {
  readonly url: string;
  readonly tags?: Readonly<Record<string, string>>;
  readonly links: readonly LinkWords[];
}

export interface FileHit {
  /** Its index among the files. */
  file: number;
  /** The index of the link whose own words show best why the file matched. */
  link: number;
  /** The whole part counts the words that matched, and the fraction rises with BM25. */
  score: number;
}

const RUN = /[\p{L}\p{M}\p{N}]+/gu;
const PLAIN_WORD = /^[A-Za-z][a-z]*$/;
const LATIN_ACCENTS = /(?<=\p{sc=Latin})\p{M}+/gu;

/**
 * Ranks files by BM25 over their name, their tags, and the anchors and surroundings of all their
 * links. Files that hold more of the query's words come first. Case and accents do not matter.
 * A file must have the query's `"phrases"` and `prefixes*`, or one of those that `OR` joins, and
 * none of its `-exclusions`.
 */
export function searchFiles(
  files: readonly SearchedFile[],
  query: string,
  { limit = 10 }: { limit?: number } = {},
): FileHit[] {
  const { clauses, excluded } = splitQuery(query);
  const items = clauses.flat();
  const wanted = queryTermsOf(items.map(({ text }) => text).join(' '));
  const prefixes = items
    .filter(({ text }) => text.endsWith('*'))
    .flatMap(({ text }) => piecesOf(text).at(-1) ?? []);
  const required = clauses.filter((clause) => clause.some(({ isExact }) => isExact));
  const index = new Bm25Index();
  const matched = files.map((file) => {
    const isAdmitted =
      required.every((clause) => clause.some((item) => holds(file, item))) &&
      !excluded.some((item) => holds(file, item));
    // A term that a prefix begins counts as that prefix.
    const terms = (isAdmitted ? fileTermsOf(file) : []).map((term) =>
      wanted.includes(term) ? term : (prefixes.find((prefix) => term.startsWith(prefix)) ?? term),
    );
    // Other terms matter only for the length, so they need no postings of their own.
    index.add(terms.map((term) => (wanted.includes(term) ? term : '')));
    return countHeld(wanted, terms);
  });
  return index
    .search(wanted, { limit: files.length })
    .map(({ document, score }) => ({
      file: document,
      score: matched[document] + score / (1 + score),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ file, score }) => ({ file, link: bestOf(files[file].links, wanted), score }));
}

/** Whether its words stand together in one of the file's texts, however they are parted there. */
function holds({ url, tags = {}, links }: SearchedFile, { text }: QueryItem): boolean {
  const sought = piecesOf(text).join('');
  const texts = [
    nameOfUrl(url),
    ...Object.values(tags),
    ...links.map(({ before, anchor, after }) => `${before} ${anchor} ${after}`),
  ];
  return texts.map(piecesOf).some((pieces) =>
    pieces.some((_, start) => {
      let run = '';
      for (let i = start; i < pieces.length && run.length < sought.length; i++) run += pieces[i];
      return text.endsWith('*') ? run.startsWith(sought) : run === sought;
    }),
  );
}

/** Terms that describe the file itself count twice; the words nearby may be about its neighbours. */
function fileTermsOf({ url, tags = {}, links }: SearchedFile): string[] {
  const own = [
    nameOfUrl(url),
    ...Object.values(tags),
    ...new Set(links.map((link) => link.anchor)),
  ].flatMap(termsOf);
  const nearby = new Set(links.flatMap((link) => [link.before, link.after]));
  return [...own, ...own, ...[...nearby].flatMap(termsOf)];
}

function queryTermsOf(query: string): string[] {
  const terms = [...new Set(termsOf(query))];
  const telling = terms.filter((term) => !ENGLISH_STOP_WORDS.has(term));
  return telling.length > 0 ? telling : terms;
}

/** Words in pieces, in pairs of pieces and whole: `mccartney` finds PaulMcCartney, and `op 9` Op9. */
function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const run of runsOf(text)) {
    if (PLAIN_WORD.test(run)) terms.push(run.toLowerCase());
    else for (const term of piecesAndJoins(run)) terms.push(term);
  }
  return terms;
}

function piecesOf(text: string): string[] {
  return runsOf(text).flatMap((run) => splitName(run));
}

function runsOf(text: string): string[] {
  return text.normalize('NFD').replace(LATIN_ACCENTS, '').match(RUN) ?? [];
}

function piecesAndJoins(run: string): string[] {
  const pieces = splitName(run);
  const pairs = pieces.slice(1).map((piece, i) => pieces[i] + piece);
  return [...pieces, ...pairs, ...(pieces.length > 2 ? [pieces.join('')] : [])];
}

function countHeld(wanted: readonly string[], terms: readonly string[]): number {
  return wanted.filter((term) => terms.includes(term)).length;
}

function bestOf(links: readonly LinkWords[], wanted: readonly string[]): number {
  const merits = links.map(
    ({ anchor, before, after }) =>
      countHeld(wanted, termsOf(`${anchor} ${before} ${after}`)) + (anchor === '' ? 0 : 0.5),
  );
  return merits.indexOf(merits.reduce((a, b) => Math.max(a, b), 0));
}
