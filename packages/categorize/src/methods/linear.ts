import type { SavedTfIdf } from '@weblode/tfidf';
import { blendWithGuesses } from '../linear/guesses.js';
import { LinearModel, type SavedLinearModel } from '../linear/linear-model.js';
import { Themes } from '../linear/themes.js';
import type { Pause } from '../pause.js';
import {
  countLabels,
  type Learned,
  type Learner,
  type Lesson,
  type Method,
  type Model,
  weightiestWords,
} from './method.js';
import { TermCounter, TermSpace, type TermVector } from './term-space.js';

interface Saved extends SavedLinearModel {
  readonly vocabulary: SavedTfIdf;
}

/** Finding neighbours takes quadratic time, and more unlabelled texts than this add little. */
const MOST_UNLABELLED = 4000;

/** A support vector machine on TF-IDF and on the themes of the unlabelled texts. */
export const linear: Method = {
  usesUnlabelled: true,
  usualSharpness: 5,

  createLearner(): Learner {
    const counter = new TermCounter();
    const isTaught: boolean[] = [];
    let studied: Studied | undefined;
    return {
      add(terms, isTeacher) {
        counter.add(terms, isTeacher);
        isTaught.push(isTeacher);
      },
      async learn(lesson, pause) {
        studied ??= await study(counter, isTaught, pause);
        return learnLesson(studied, lesson, pause);
      },
    };
  },

  restore(saved, _settings, labels): Model {
    const space = new TermSpace((saved as Saved).vocabulary);
    const shape = { labels, features: space.terms.length };
    return modelOf(space, LinearModel.fromJSON(saved as Saved, shape));
  },
};

interface Studied {
  readonly space: TermSpace;
  readonly themes: Themes;
  /** By text. The teachers' have themes. */
  readonly vectors: readonly TermVector[];
  /** An even sample of the unlabelled texts, with themes. */
  readonly unlabelled: readonly TermVector[];
}

/** Does the work that needs no labels, and so serves every lesson. */
async function study(counter: TermCounter, isTaught: boolean[], pause: Pause): Promise<Studied> {
  const { space, vectors } = counter.finish();
  const others = vectors.filter((_, text) => !isTaught[text]);
  const length = Math.min(others.length, MOST_UNLABELLED);
  const sample = Array.from({ length }, (_, i) => others[Math.floor((i * others.length) / length)]);
  const themes = await Themes.learn(sample, space.terms.length, pause);
  return {
    space,
    themes,
    vectors: vectors.map((words, text) => (isTaught[text] ? themes.extendTeacher(words) : words)),
    unlabelled: sample.map((words) => themes.extend(words)),
  };
}

async function learnLesson(
  { space, themes, vectors, unlabelled }: Studied,
  lesson: Lesson,
  pause: Pause,
): Promise<Learned> {
  const { features } = themes;
  const taught = await LinearModel.learn(lesson, { vectors, features, ownSquare: 1 }, pause);
  const fewest = Math.min(...countLabels(lesson.teachers, lesson.labelCount));
  const weights = await blendWithGuesses(
    taught,
    { texts: lesson.isRough ? [] : unlabelled, terms: space.terms.length, fewest },
    pause,
  );
  const { centroids } = taught;
  for (const centroid of centroids) themes.emphasise(centroid);
  const learned = new LinearModel(weights, centroids);
  const fold = (each: Float32Array): Float32Array => themes.fold(each);
  return {
    toModel: () => modelOf(space, new LinearModel(weights.map(fold), centroids.map(fold))),
    judge: (text) => learned.judge(vectors[text]),
  };
}

function modelOf(space: TermSpace, learned: LinearModel): Model {
  return {
    judge: (terms) => learned.judge(space.vectorOf(terms)),
    explain(terms, label, limit) {
      const { indices, values } = space.vectorOf(terms);
      const weights = Array.from(indices, (feature, i): [string, number] => [
        space.terms[feature],
        values[i] * learned.weights[label][feature],
      ]);
      return weightiestWords(weights, limit);
    },
    toJSON: (): Saved => ({ vocabulary: space.toJSON(), ...learned.toJSON() }),
  };
}
