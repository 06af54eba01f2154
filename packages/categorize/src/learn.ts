import { type Categorizer, createCategorizer } from './categorizer.js';
import { calibrate } from './confidence.js';
import { type Examples, type LearnOptions, readExamples } from './examples.js';
import { type Trial, tryFolds } from './folds.js';
import { countLabels } from './methods/method.js';

const CALIBRATION_FOLDS = 5;
/** Calibration has three numbers to fit, and more trials than this hardly move them. */
const ENOUGH_TRIALS = 150;

/**
 * Learns categories from the examples that have a label. Include the texts to be categorised too,
 * without one: with few labelled examples, the default method gains much from them.
 *
 * The examples are read once, and the same ones always give the same model.
 *
 * @throws {CategorizeError} `invalid-option`, `too-few-categories` or `too-few-teachers`.
 */
export async function learnCategories(
  examples: Examples,
  options: LearnOptions = {},
): Promise<Categorizer> {
  const course = await readExamples(examples, options);
  const { settings, method, tokenize, pause, learner, labels, lesson } = course;
  const model = (await learner.learn(lesson, pause)).toModel();
  let trials: Trial[] = [];
  for await (const fold of tryFolds(
    { ...course, lesson: { ...lesson, isRough: true } },
    CALIBRATION_FOLDS,
  )) {
    trials = trials.concat(fold);
    if (trials.length >= ENOUGH_TRIALS) break;
  }
  const calibration = calibrate(trials, method.usualSharpness);
  const categories = countLabels(lesson.examples, labels.length).map((count, i) => ({
    name: labels[i],
    teachers: count,
  }));
  return createCategorizer({ settings, categories, calibration, model }, tokenize);
}
