import { assertInteger, CategorizeError } from './errors.js';
import { type Examples, type LearnOptions, readExamples } from './examples.js';
import { type Trial, tryFolds } from './folds.js';
import { countLabels } from './methods/method.js';

export interface EvaluationOptions extends LearnOptions {
  /** Default 5. */
  readonly folds?: number;
}

export interface Evaluation {
  /** The share of the tested examples that got their own label. */
  readonly accuracy: number;
  /** All but those that are the only example of their category. */
  readonly tested: number;
  readonly categories: CategoryScore[];
  /** `confusion[i][j]` examples of `categories[i]` were put in `categories[j]`. */
  readonly confusion: number[][];
  /** Worth a look: the label is often what is wrong. */
  readonly mistakes: { id: string; label: string; category: string }[];
}

interface CategoryScore {
  readonly name: string;
  readonly teachers: number;
  /** Null if no example was put in it. */
  readonly precision: number | null;
  /** Null if none of its examples was tested. */
  readonly recall: number | null;
}

/**
 * Estimates the accuracy of `learnCategories` on these examples, by stratified k-fold
 * cross-validation of those that have a label.
 *
 * @throws {CategorizeError} as `learnCategories` does, and if no category has two examples.
 */
export async function crossValidate(
  examples: Examples,
  options: EvaluationOptions = {},
): Promise<Evaluation> {
  const { folds = 5 } = options;
  assertInteger('folds', folds, 2, 1000);
  const course = await readExamples(examples, options);
  let trials: Trial[] = [];
  for await (const fold of tryFolds(course, folds)) trials = trials.concat(fold);
  if (trials.length === 0) {
    const message = 'Each category has one example, so none can be held out to test on. Add more.';
    throw new CategorizeError('too-few-teachers', message);
  }
  const { labels, lesson } = course;
  return summarize(trials, labels, countLabels(lesson.examples, labels.length));
}

function summarize(trials: Trial[], labels: readonly string[], counts: number[]): Evaluation {
  const confusion = labels.map(() => labels.map(() => 0));
  for (const { example, best } of trials) confusion[example.label][best]++;
  const mistakes = trials
    .filter(({ example, best }) => best !== example.label)
    .sort((a, b) => a.example.text - b.example.text)
    .map(({ example: { id, label }, best }) => ({
      id,
      label: labels[label],
      category: labels[best],
    }));
  const categories = labels.map((name, i) => {
    const column = confusion.map((row) => row[i]);
    return {
      name,
      teachers: counts[i],
      precision: shareAt(i, column),
      recall: shareAt(i, confusion[i]),
    };
  });
  const tested = trials.length;
  return { accuracy: (tested - mistakes.length) / tested, tested, categories, confusion, mistakes };
}

function shareAt(index: number, counts: readonly number[]): number | null {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return total === 0 ? null : counts[index] / total;
}
