import { IndexBuilder, type Pattern, type SequenceIndex } from '@weblode/word-patterns';
import { refuseOption } from '../errors.js';
import { type Counts, countSides, type Labels } from '../labels/labels.js';
import type { PageIndex } from '../pages/page-index.js';
import type { Progress } from '../task.js';
import type { Scored } from './rows.js';
import { runSearch, type Search } from './search.js';

/** What the tags and the words of a pair scored apart. */
export interface Halves {
  readonly tags: Scored;
  readonly words: Scored;
}

interface Finding extends Pattern, Scored {
  readonly halves?: Halves;
}

interface Findings extends Counts {
  readonly patterns: Finding[];
  readonly exact: boolean;
}

export type Finder = (labels: Labels, top: number, stage?: Progress) => Promise<Findings>;

/**
 * Path-Find (Taniguchi et al., 2001): mines the segments' words and their tag paths apart, and
 * pairs the two in order of the sum of their scores. The halves of a pair need never occur
 * together, so its counts, which are those of the whole pattern, may be zero.
 */
export function pathFinder(index: PageIndex, search: Search): Finder {
  if (!(search.tags >= 0)) refuseOption(`tags must be 0 or more, not ${search.tags}.`);
  const paths = indexPaths(index.sequences);
  const { measure, productive, margin, budget, pace } = search;
  return async (labels, top, stage) => {
    const common = { measure, productive, margin, budget, top, tags: 0, unit: 'segment' } as const;
    const texts = await runSearch(index.sequences, labels, { ...search, ...common }, stage);
    // Single tags at any distance are what a pattern's tags mean.
    const subsequences = { ...common, pace, phrases: search.tags, words: 1, gap: Infinity };
    const tags = search.tags > 0 ? await runSearch(paths, labels, subsequences, stage) : null;
    const { positives, negatives } = texts;
    const noTags = { phrases: [], score: 0, positives, negatives };
    const patterns = bestPairs([...(tags?.patterns ?? []), noTags], texts.patterns, top).map(
      ([path, text]) => {
        const pattern = { tags: path.phrases.flat(), phrases: text.phrases };
        const segments = index.sequences.segmentsMatching(pattern, search);
        const pages = segments.map((segment) => index.sequences.documentOf(segment));
        const halves = { tags: figuresOf(path), words: figuresOf(text) };
        return { ...pattern, score: path.score + text.score, ...countSides(pages, labels), halves };
      },
    );
    return { patterns, positives, negatives, exact: texts.exact && (tags?.exact ?? true) };
  };
}

/** The same pages and segments, with each segment's tags as its words. */
function indexPaths(texts: SequenceIndex): SequenceIndex {
  const builder = new IndexBuilder();
  let segment = 0;
  for (let page = 0; page < texts.documentCount; page++) {
    const segments = [];
    for (; segment < texts.segmentCount && texts.documentOf(segment) === page; segment++) {
      segments.push({ words: texts.contextOf(segment) });
    }
    builder.add(segments);
  }
  return builder.finish();
}

/** Both lists are best first, so the pair of ranks i and j comes no earlier than at i × j. */
function bestPairs<A extends Scored, B extends Scored>(as: A[], bs: B[], top: number): [A, B][] {
  return as
    .flatMap((a, i) => bs.slice(0, top / (i + 1)).map((b): [A, B] => [a, b]))
    .sort(([a, b], [c, d]) => c.score + d.score - a.score - b.score)
    .slice(0, top);
}

function figuresOf({ score, positives, negatives }: Scored): Scored {
  return { score, positives, negatives };
}
