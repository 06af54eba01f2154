export { type BitSketch, toBitSketch, unpackBits } from './bits/bit-sketch.js';
export { createBitScanner, estimateBitJaccard } from './bits/compare.js';
export { type EstimatorOptions, jaccardFromAgreement, standardError } from './bits/estimator.js';
export { MinHashError, type MinHashErrorCode } from './errors.js';
export type { Member } from './hashing.js';
export { LshIndex, type LshKey, type Match, type QueryOptions } from './lsh/lsh-index.js';
export { type LshOptions, leastHashesFor } from './lsh/plan.js';
export { loadBitSketch, loadIndex, loadSketch, saveIndex, saveSketch } from './saving.js';
export type { SketchOptions, SketchSettings } from './settings.js';
export {
  exactJaccard,
  isShingling,
  type ShingleSet,
  type Shingling,
  shingleSetOf,
  shinglesOf,
  sketchShingles,
} from './shingles.js';
export {
  estimateContainment,
  estimateJaccard,
  estimateSize,
  mergeSketches,
  type Sketch,
  sketchOf,
} from './sketches/sketch.js';
export { weightedSketchOf } from './sketches/weighted.js';
