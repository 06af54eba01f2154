import type { Course } from './examples.js';
import { countLabels, type Judgement, type Lesson, type Teacher } from './methods/method.js';

/** A teacher, judged by a model that was not told its label. */
export interface Trial extends Judgement {
  readonly teacher: Teacher;
}

/** Holds out each fold of the teachers in turn. The only teacher of a label is never held out. */
export async function* tryFolds(course: Course, folds: number): AsyncGenerator<Trial[]> {
  const { learner, lesson, pause } = course;
  for (const heldOut of deal(lesson, folds)) {
    if (heldOut.size === 0) continue;
    const teachers = lesson.teachers.filter((teacher) => !heldOut.has(teacher));
    const { judge } = await learner.learn({ ...lesson, teachers }, pause);
    const trials: Trial[] = [];
    for (const teacher of heldOut) {
      await pause();
      trials.push({ teacher, ...judge(teacher.text) });
    }
    yield trials;
  }
}

/** Deals each label's teachers round the folds, so that every fold leaves it some. */
function deal(lesson: Lesson, folds: number): Set<Teacher>[] {
  const counts = countLabels(lesson.teachers, lesson.labelCount);
  const dealt = counts.map(() => 0);
  const hands = Array.from({ length: folds }, () => new Set<Teacher>());
  for (const teacher of lesson.teachers) {
    if (counts[teacher.label] > 1) hands[dealt[teacher.label]++ % folds].add(teacher);
  }
  return hands;
}
