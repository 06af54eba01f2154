// Li, Shrivastava, Moore and König, "Hashing Algorithms for Large-Scale Learning" (2011).
import { type Sketch, sketchOf, toBitSketch, unpackBits } from '@weblode/minhash';
import { addCentroids, LinearModel, type SavedLinearModel } from '../linear/linear-model.js';
import { denseVector, Matrix, type Vector } from '../linear/matrix.js';
import { biasesOf, samplesOf, trainSvm } from '../linear/svm.js';
import type { Settings } from '../settings.js';
import { type Terms, wordsOf } from '../terms.js';
import { countLabels, type Learner, type Method, type Model, weightiestWords } from './method.js';

/** Past this, positions share features, as in feature hashing. Their values are random already. */
const MOST_FEATURES = 2 ** 20;
/** Two texts with one label agree in about a tenth of the positions of their sketches. */
const OWN_SQUARE = 0.9;
/** Centring is half done with this few unlabelled texts, or this many examples of every label. */
const FEW_TEXTS = 100;
const MANY_EXAMPLES = 6;
const NOTHING: Vector = { indices: new Int32Array(0), values: new Float32Array(0) };

/** A support vector machine on one-hot b-bit sketches. It needs no vocabulary. */
export const sketch: Method = {
  usesUnlabelled: true,
  usualSharpness: 8,

  createLearner(settings): Learner {
    const vectors: Vector[] = [];
    const features = featureCount(settings);
    const others = { sum: new Float32Array(features), count: 0 };
    return {
      add(terms, isLabelled) {
        const vector = oneHot(sketchWith(settings, terms), settings);
        vectors.push(isLabelled ? vector : NOTHING);
        if (isLabelled) return;
        for (const feature of vector.indices) others.sum[feature] += vector.values[0];
        others.count++;
      },
      async learn(lesson, pause) {
        const { examples, labelCount } = lesson;
        const samples = samplesOf(lesson, vectors, OWN_SQUARE);
        const weights = new Matrix(features + 1, labelCount);
        await trainSvm(weights, samples, pause);
        centre(weights, others, Math.min(...countLabels(examples, labelCount)));
        const learned = new LinearModel(
          weights,
          addCentroids(new Matrix(features, labelCount), samples),
        );
        return {
          toModel: () => modelOf(settings, learned),
          judge: (text) => learned.judge(vectors[text]),
        };
      },
    };
  },

  restore(saved, settings, labels): Model {
    return modelOf(
      settings,
      LinearModel.fromJSON(saved as SavedLinearModel, featureCount(settings), labels),
    );
  },
};

/**
 * Moves the biases towards where the unlabelled texts score 0 on average. A few examples may happen to
 * be full of common words, and their label would then draw in texts of every kind.
 */
function centre(
  weights: Matrix,
  { sum, count }: { sum: Float32Array; count: number },
  fewest: number,
): void {
  const biases = biasesOf(weights);
  const totals = weights.dots(denseVector(sum));
  const share = 1 / (count + FEW_TEXTS) / (1 + (fewest / MANY_EXAMPLES) ** 4);
  for (const [label, total] of totals.entries())
    biases[label] -= share * (total + count * biases[label]);
}

export function sketchWith({ hashes }: Settings, terms: Terms): Sketch {
  return sketchOf(wordsOf(terms), { hashes });
}

function modelOf(settings: Settings, learned: LinearModel): Model {
  return {
    judge: (terms) => learned.judge(oneHot(sketchWith(settings, terms), settings)),
    /** Credits each word with the positions at which it has the least hash. */
    explain(terms, label, limit) {
      const whole = sketchWith(settings, terms);
      const { indices } = oneHot(whole, settings);
      const weights = Array.from(new Set(wordsOf(terms)), (word): [string, number] => {
        const { minima } = sketchOf([word], { hashes: settings.hashes });
        let sum = 0;
        for (let i = 0; i < minima.length; i++) {
          if (minima[i] === whole.minima[i]) sum += learned.weights.get(indices[i], label);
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
  return { indices, values: new Float32Array(indices.length).fill(1 / Math.sqrt(indices.length)) };
}
