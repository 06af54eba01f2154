import {
  balanceLengths,
  type IndexOptions,
  type Labels,
  labelByKeyword,
  wordsOfKeyword,
} from '@weblode/association-paths';
import type { Corpus, Where } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { requireSelected } from '../selection.js';
import { indexDocuments, type PageChoice, type StoredPages, treePartOf } from './stored-pages.js';

/** Give `positive` or `keyword`. A page on both sides is positive. */
export interface SideOptions extends Where, IndexOptions, PageChoice {
  /** A selector for the positive pages. */
  positive?: string;
  /** A selector for the negative pages. Default: the rest. */
  negative?: string;
  /** The pages that hold this word or phrase are positive. */
  keyword?: string;
  /** The pages that hold this are negative. Default: the rest. */
  against?: string;
  /** More keywords that no pattern may hold. */
  hide?: readonly string[];
  /** Weighs pages so that both sides have the same mix of lengths. Default: if words label them. */
  balance?: boolean;
}

/** What was compared with what. */
export interface Comparison {
  /** Each side in a word or two: a selector, a quoted keyword or `the rest`. */
  sides: { positive: string; negative: string };
  pages: { positives: number; negatives: number };
  hiddenWords: string[];
  /** How many pages got weight 0 when lengths were balanced; null if they were not. */
  weightless: number | null;
  /** Reasons to doubt the result, as sentences. */
  warnings: string[];
}

const FEW_PAGES = 10;
const WORD_SELECTOR = /^word:(.+)$/s;

/** Indexes the selected documents and says which side each is on. */
export async function readSides(
  corpus: Corpus,
  options: SideOptions,
): Promise<{ pages: StoredPages; labels: Labels; comparison: Comparison }> {
  assertOneWayToLabel(options);
  const { where, not, positive, negative, keyword, against, hide = [] } = options;
  const total = await requireSelected(corpus, { where, not });
  const sideOf = await selectSides(corpus, options);
  const source = corpus.store.documents.read({ where, not, parts: [treePartOf(options)] });
  const pages = await indexDocuments(source, total, options);
  const plain: Labels =
    keyword === undefined
      ? { positive: pages.documents.map(({ id }) => sideOf(id)) }
      : labelByKeyword(pages.index, keyword, { against });

  const selected = [positive, negative].flatMap((side) => side?.match(WORD_SELECTOR)?.[1] ?? []);
  const more = [...selected, ...hide].flatMap((word) => wordsOfKeyword(pages.index, word));
  const hidden = [...new Set([...(plain.hidden ?? []), ...more])];
  const balances = options.balance ?? (keyword !== undefined || selected.length > 0);
  const balanced = balances ? balanceLengths(pages.index, plain) : null;
  const isUsable = balanced?.weights.some((weight) => weight > 0);
  const labels = { ...(balanced && isUsable ? balanced : plain), hidden };
  const comparison = describe(labels, options);
  if (balanced && !isUsable) {
    comparison.warnings.push(
      'The sides have no pages of similar length, so lengths are not balanced.',
    );
  }
  return { pages, labels, comparison };
}

/** The ids of the documents that match a selector as well as `where`. There is at least one. */
export async function idsOf(
  corpus: Corpus,
  selector: string,
  { where = [], not }: Where,
): Promise<Set<string>> {
  const selection = { where: [...where, selector], not };
  await requireSelected(corpus, selection);
  const ids = new Set<string>();
  for await (const { id } of corpus.store.documents.read(selection)) ids.add(id);
  return ids;
}

function assertOneWayToLabel({ positive, negative, keyword, against }: SideOptions): void {
  const bySelector = positive !== undefined && keyword === undefined && against === undefined;
  const byKeyword = keyword !== undefined && positive === undefined && negative === undefined;
  if (bySelector || byKeyword) return;
  throw new CorpusError(
    'invalid-option',
    'Say which pages to compare: either a positive selector, and if you like a negative one; or a keyword, and if you like one to set it against.',
  );
}

async function selectSides(
  corpus: Corpus,
  options: SideOptions,
): Promise<(id: string) => boolean | null> {
  const { where, not, positive, negative } = options;
  if (positive === undefined) return () => null;
  const ours = await idsOf(corpus, positive, options);
  const theirs = negative === undefined ? null : await idsOf(corpus, negative, options);
  const hasNegatives = theirs
    ? [...theirs].some((id) => !ours.has(id))
    : ours.size < (await corpus.store.documents.count({ where, not }));
  if (!hasNegatives) {
    const pages = theirs ? `Every page that matches ${negative} also` : 'Every page';
    const message = `${pages} matches ${positive}, so there are no negative pages to compare with.`;
    throw new CorpusError('too-few-documents', message);
  }
  return (id) => ours.has(id) || (!theirs || theirs.has(id) ? false : null);
}

function describe(labels: Labels, options: SideOptions): Comparison {
  const { positive, negative, keyword, against } = options;
  const count = (side: boolean): number => labels.positive.filter((each) => each === side).length;
  const pages = { positives: count(true), negatives: count(false) };
  const weightless = labels.weights?.filter((weight, i) => !weight && labels.positive[i] !== null);
  const warnings = Object.entries({ positive: pages.positives, negative: pages.negatives })
    .filter(([, size]) => size < FEW_PAGES)
    .map(([side, size]) => `${size} ${size === 1 ? 'page is' : 'pages are'} ${side}`)
    .map((few) => `Only ${few}: with so few, most patterns are chance.`);
  return {
    sides: {
      positive: positive ?? `"${keyword}"`,
      negative: negative ?? (against === undefined ? 'the rest' : `"${against}"`),
    },
    pages,
    hiddenWords: [...(labels.hidden ?? [])],
    weightless: weightless?.length ?? null,
    warnings,
  };
}
