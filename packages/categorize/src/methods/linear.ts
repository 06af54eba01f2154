import type { SavedTfIdf } from '@weblode/tfidf';
import { LinearModel, type SavedLinearModel } from '../linear/linear-model.js';
import { type Learner, type Method, type Model, weightiestWords } from './method.js';
import { TermCounter, TermSpace } from './term-space.js';

interface Saved extends SavedLinearModel {
  readonly vocabulary: SavedTfIdf;
}

/** TF-IDF, and a support vector machine that also learns from the unlabelled texts. */
export const linear: Method = {
  usesUnlabelled: true,
  usualSharpness: 5,

  createLearner(): Learner {
    const counter = new TermCounter();
    let finished: ReturnType<TermCounter['finish']> | undefined;
    return {
      add: (terms, isTeacher) => counter.add(terms, isTeacher),
      async learn(lesson, pause) {
        finished ??= counter.finish();
        const { space, vectors } = finished;
        const features = space.terms.length;
        const learned = await LinearModel.learn(lesson, { vectors, features }, pause);
        return { model: modelOf(space, learned), judge: (text) => learned.judge(vectors[text]) };
      },
    };
  },

  restore(saved, _settings, labels): Model {
    const space = new TermSpace((saved as Saved).vocabulary);
    const shape = { labels, features: space.terms.length };
    return modelOf(space, LinearModel.fromJSON(saved as Saved, shape));
  },
};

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
