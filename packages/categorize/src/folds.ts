import type { Course } from './examples.js';
import {
  countLabels,
  type Judgement,
  type LabelledExample,
  type Lesson,
} from './methods/method.js';

/** An example, judged by a model that was not told its label. */
export interface Trial extends Judgement {
  readonly example: LabelledExample;
}

/** Holds out each fold of the examples in turn. The only example of a label is never held out. */
export async function* tryFolds(course: Course, folds: number): AsyncGenerator<Trial[]> {
  const { learner, lesson, pause } = course;
  for (const heldOut of deal(lesson, folds)) {
    if (heldOut.size === 0) continue;
    const examples = lesson.examples.filter((example) => !heldOut.has(example));
    const { judge } = await learner.learn({ ...lesson, examples }, pause);
    const trials: Trial[] = [];
    for (const example of heldOut) {
      await pause();
      trials.push({ example, ...judge(example.text) });
    }
    yield trials;
  }
}

/** Deals each label's examples round the folds, so that every fold leaves it some. */
function deal(lesson: Lesson, folds: number): Set<LabelledExample>[] {
  const counts = countLabels(lesson.examples, lesson.labelCount);
  const dealt = counts.map(() => 0);
  const hands = Array.from({ length: folds }, () => new Set<LabelledExample>());
  for (const example of lesson.examples) {
    if (counts[example.label] > 1) hands[dealt[example.label]++ % folds].add(example);
  }
  return hands;
}
