// Li, Shrivastava, Moore and König, "Hashing Algorithms for Large-Scale Learning" (2011).
import { type Sketch, sketchOf, toBitSketch, unpackBits } from '@weblode/minhash';
import { LinearModel, type SavedLinearModel } from '../linear/linear-model.js';
import type { Vector } from '../linear/vector.js';
import type { Settings } from '../settings.js';
import { type Learner, type Method, type Model, weightiestWords } from './method.js';

/** Past this, positions share features, as in feature hashing. Their values are random already. */
const MOST_FEATURES = 2 ** 20;

/** A support vector machine on one-hot b-bit sketches. It needs no vocabulary. */
export const sketch: Method = {
  usesUnlabelled: false,
  usualSharpness: 8,

  createLearner(settings): Learner {
    const vectors: Vector[] = [];
    const features = featureCount(settings);
    return {
      add: (terms) => vectors.push(oneHot(sketchWith(settings, terms), settings)),
      async learn(lesson, pause) {
        const learned = await LinearModel.learn(lesson, { vectors, features }, pause);
        return { model: modelOf(settings, learned), judge: (text) => learned.judge(vectors[text]) };
      },
    };
  },

  restore(saved, settings, labels): Model {
    const shape = { labels, features: featureCount(settings) };
    return modelOf(settings, LinearModel.fromJSON(saved as SavedLinearModel, shape));
  },
};

export function sketchWith({ hashes }: Settings, terms: readonly string[]): Sketch {
  return sketchOf(terms, { hashes });
}

function modelOf(settings: Settings, learned: LinearModel): Model {
  return {
    judge: (terms) => learned.judge(oneHot(sketchWith(settings, terms), settings)),
    /** Credits each word with the positions at which it has the least hash. */
    explain(terms, label, limit) {
      const whole = sketchWith(settings, terms);
      const { indices } = oneHot(whole, settings);
      const weights = Array.from(new Set(terms), (word): [string, number] => {
        const { minima } = sketchWith(settings, [word]);
        let sum = 0;
        for (let i = 0; i < minima.length; i++) {
          if (minima[i] === whole.minima[i]) sum += learned.weights[label][indices[i]];
        }
        return [word, sum / Math.sqrt(minima.length)];
      });
      return weightiestWords(weights, limit);
    },
    toJSON: () => learned.toJSON(),
  };
}

function featureCount({ hashes, bits }: Settings): number {
  return Math.min(hashes * 2 ** bits, MOST_FEATURES);
}

function oneHot(whole: Sketch, { bits }: Settings): Vector {
  const values = unpackBits(toBitSketch(whole, bits));
  const width = 2 ** bits;
  const indices = new Int32Array(values.length);
  for (let i = 0; i < values.length; i++)
    indices[i] = (i * width + values[i]) & (MOST_FEATURES - 1);
  return { indices };
}
