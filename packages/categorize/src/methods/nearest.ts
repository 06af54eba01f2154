import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import {
  type BitSketch,
  createBitScanner,
  loadBitSketch,
  saveSketch,
  toBitSketch,
} from '@weblode/minhash';
import { assertIntact } from '../errors.js';
import type { Settings } from '../settings.js';
import type { Terms } from '../terms.js';
import {
  countLabels,
  indexOfBest,
  type Judgement,
  type Learner,
  leadOf,
  type Method,
  type Model,
  type Reason,
} from './method.js';
import { sketchWith } from './sketch.js';

interface SketchedExample<Form = BitSketch> {
  readonly id: string;
  readonly label: number;
  readonly sketch: Form;
}

/**
 * The label of the example with the highest b-bit estimate of Jaccard similarity. More examples
 * would give a label more chances at that, so each is scored as if it had as few as any other.
 */
export const nearest: Method = {
  usesUnlabelled: false,
  usualSharpness: 40,

  createLearner(settings): Learner {
    const sketches: BitSketch[] = [];
    return {
      add: (terms) => sketches.push(bitSketchOf(terms, settings)),
      async learn({ examples, labelCount }) {
        const sketched = examples.map(({ id, label, text }) => ({
          id,
          label,
          sketch: sketches[text],
        }));
        const model = new NearestExample(sketched, settings, labelCount);
        return { toModel: () => model, judge: (text) => model.judgeSketch(sketches[text]) };
      },
    };
  },

  restore(saved, settings, labelCount): Model {
    const examples = (saved as SketchedExample<string>[]).map((example) => ({
      ...example,
      sketch: loadBitSketch(fromBase64(example.sketch)),
    }));
    const labels = [...new Set(examples.map(({ label }) => label))].sort((a, b) => a - b);
    assertIntact(labels.length === labelCount && labels.every((label, i) => label === i));
    const model = new NearestExample(examples, settings, labelCount);
    // Fails now, and not on first use, if the sketches were made with other settings.
    model.judge({ terms: [], numbers: [] });
    return model;
  },
};

class NearestExample implements Model {
  readonly #examples: readonly SketchedExample[];
  readonly #settings: Settings;
  /** For each label, the positions of its examples and the weight of each rank among them. */
  readonly #labels: { members: number[]; weights: number[] }[];
  readonly #similaritiesTo: (sketch: BitSketch) => Float64Array;

  constructor(examples: readonly SketchedExample[], settings: Settings, labelCount: number) {
    this.#examples = examples;
    this.#settings = settings;
    const counts = countLabels(examples, labelCount);
    const fewest = Math.min(...counts);
    this.#labels = counts.map((count) => ({ members: [], weights: rankWeights(count, fewest) }));
    for (const [i, { label }] of examples.entries()) this.#labels[label].members.push(i);
    this.#similaritiesTo = createBitScanner(examples.map(({ sketch }) => sketch));
  }

  judge(terms: Terms): Judgement {
    return this.judgeSketch(bitSketchOf(terms, this.#settings));
  }

  judgeSketch(sketch: BitSketch): Judgement {
    const similarities = this.#similaritiesTo(sketch);
    const scores = Float64Array.from(this.#labels, ({ members, weights }) => {
      const own = new Float64Array(members.length);
      for (let i = 0; i < own.length; i++) own[i] = similarities[members[i]];
      own.sort().reverse();
      return weights.reduce((sum, weight, rank) => sum + weight * own[rank], 0);
    });
    const best = indexOfBest(scores);
    return { scores, best, lead: leadOf(scores, best), likeness: scores[best] };
  }

  explain(terms: Terms, label: number): Reason[] {
    const similarities = this.#similaritiesTo(bitSketchOf(terms, this.#settings)).map(
      (similarity, i) => (this.#examples[i].label === label ? similarity : -Infinity),
    );
    const best = indexOfBest(similarities);
    return [{ teacher: this.#examples[best].id, similarity: Math.max(0, similarities[best]) }];
  }

  toJSON(): SketchedExample<string>[] {
    return this.#examples.map((each) => ({
      ...each,
      sketch: toBase64(saveSketch(each.sketch)),
    }));
  }
}

/** For each rank from the top, the chance that it is the best of `drawn` taken from `count`. */
export function rankWeights(count: number, drawn: number): number[] {
  const weights = [drawn / count];
  for (let left = count - 1; left >= drawn; left--) {
    weights.push((weights[weights.length - 1] * (left - drawn + 1)) / left);
  }
  return weights;
}

function bitSketchOf(terms: Terms, settings: Settings): BitSketch {
  return toBitSketch(sketchWith(settings, terms), settings.bits);
}
