import {
  type Category,
  crossValidate,
  type Evaluation,
  type Examples,
  type LearnOptions,
  learnCategories,
} from '@weblode/categorize';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { answerAndStore } from './answers.js';
import { gather, type Job } from './gather.js';
import { storeLabels } from './labels.js';
import { readModel, writeModel } from './model-file.js';
import { assertCoherent, type CategorizeOptions } from './options.js';
import { type CategoryRow, listedRows, type VisitShare, visitShares } from './rows.js';
import { readExamples } from './texts.js';

export interface Categorization {
  /** `count` is how many of the rows have it. */
  categories: (Category & { count: number })[];
  rows: CategoryRow[];
  /** Only with `visits`. */
  visits?: VisitShare[];
}

/**
 * Learns from the labelled examples, then gives each document without a label a category, and stores it.
 *
 * @throws {CategorizeError} `too-few-categories`, `too-few-teachers`, or for a saved model
 * `malformed` or `newer-format`.
 * @throws {CorpusError} `too-few-documents` if there are no labelled examples, or all of a category failed.
 */
export async function categorizeDocuments(
  corpus: Corpus,
  options: CategorizeOptions = {},
): Promise<Categorization> {
  assertCoherent(options);
  const saved = options.model === undefined ? null : await readModel(options.model, options);
  const job = await gather(corpus, options);
  const { lists, labels, targets } = job;
  const categorizer = saved ?? (await learnCategories(...lesson(corpus, job, options)));
  if (lists.teachers) await storeLabels(corpus, labels, lists.teachers);
  if (options.save !== undefined) await writeModel(options.save, categorizer);

  const answers = await answerAndStore(corpus, categorizer, targets, options);
  const listed = options.by === 'site' ? null : lists.urls;
  const rows = listed ? listedRows(listed, answers) : [...new Set(answers.values())];
  const categories = categorizer.categories.map((each) => ({
    ...each,
    count: rows.filter(({ category }) => category === each.name).length,
  }));
  return { categories, rows, ...(lists.visits && { visits: visitShares(lists.visits, answers) }) };
}

/** Cross-validates the labelled examples. It stores what it fetches, but no label or category. */
export async function evaluateCategories(
  corpus: Corpus,
  options: CategorizeOptions = {},
): Promise<Evaluation> {
  assertCoherent(options);
  if (options.model !== undefined) {
    const message =
      'An evaluation learns from the labelled examples afresh, so it takes no saved model.';
    throw new CorpusError('invalid-option', message);
  }
  const job = await gather(corpus, options);
  if (options.save !== undefined) {
    const quiet = { ...options, onProblem: undefined };
    await writeModel(options.save, await learnCategories(...lesson(corpus, job, quiet)));
  }
  return crossValidate(...lesson(corpus, job, options));
}

function lesson(
  corpus: Corpus,
  { labels, targets: { unlabelled } }: Job,
  options: CategorizeOptions,
): [Examples, LearnOptions] {
  const { method = 'linear', hashes, bits, nouns, signal, onProblem } = options;
  const onEmptyTeacher = (id: string): void =>
    onProblem?.({ outcome: 'warning', message: `${id} has no words, so it teaches nothing.` });
  return [
    readExamples(corpus, labels, method === 'nearest' ? [] : unlabelled, options),
    { method, hashes, bits, nouns, signal, onEmptyTeacher },
  ];
}
