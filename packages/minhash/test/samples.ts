import { LshIndex, sketchOf, sketchShingles, toBitSketch, weightedSketchOf } from '../src/index.js';

const members = ['oak', 'elm', '雨', '🎵', '', 7, -(2 ** 40)];
const options = { hashes: 16, seed: 42, tokenizer: 'sample' };

const index = new LshIndex({ threshold: 0.5 });
index.add('first', sketchShingles(['an', 'old', 'oak'], 'chars:3', options));
index.add(2, sketchShingles(['an', 'old', 'elm'], 'chars:3', options));

/** What each file in `format-1` holds. The files never change: they pin the hash functions too. */
export const SAMPLES = {
  'k-permutation': sketchOf(members, options),
  'one-permutation': sketchOf(members, { ...options, method: 'one-permutation' }),
  weighted: weightedSketchOf(
    members.map((member, i) => [member, i + 0.5]),
    options,
  ),
  'three-bits': toBitSketch(sketchOf(members, options), 3),
  index,
};
