import { assertInteger, CategorizeError } from './errors.js';
import { type Examples, type LearnOptions, readExamples } from './examples.js';
import { type Trial, tryFolds } from './folds.js';
import { countLabels } from './methods/method.js';

export interface EvaluationOptions extends LearnOptions {
  /** Default 5. */
  readonly folds?: number;
}

export interface Evaluation {
  /** The share of the tested teachers that got their own label. */
  readonly accuracy: number;
  /** All but those that are the only teacher of their category. */
  readonly tested: number;
  readonly categories: CategoryScore[];
  /** `confusion[i][j]` teachers of `categories[i]` were put in `categories[j]`. */
  readonly confusion: number[][];
  /** Worth a look: the label is often what is wrong. */
  readonly mistakes: { id: string; label: string; category: string }[];
}

interface CategoryScore {
  readonly name: string;
  readonly teachers: number;
  /** Null if no teacher was put in it. */
  readonly precision: number | null;
  /** Null if none of its teachers was tested. */
  readonly recall: number | null;
}

/**
 * Estimates the accuracy of `learnCategories` on these examples, by stratified k-fold
 * cross-validation of the teachers.
 *
 * @throws {CategorizeError} as `learnCategories` does, and if no category has two teachers.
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
    const message = 'Each category has one teacher, so none can be held out to test on. Add more.';
    throw new CategorizeError('too-few-teachers', message);
  }
  const { labels, lesson } = course;
  return summarize(trials, labels, countLabels(lesson.teachers, labels.length));
}

function summarize(trials: Trial[], labels: readonly string[], teachers: number[]): Evaluation {
  const confusion = labels.map(() => labels.map(() => 0));
  for (const { teacher, best } of trials) confusion[teacher.label][best]++;
  const mistakes = trials
    .filter(({ teacher, best }) => best !== teacher.label)
    .sort((a, b) => a.teacher.text - b.teacher.text)
    .map(({ teacher: { id, label }, best }) => ({
      id,
      label: labels[label],
      category: labels[best],
    }));
  const categories = labels.map((name, i) => {
    const column = confusion.map((row) => row[i]);
    return {
      name,
      teachers: teachers[i],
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
