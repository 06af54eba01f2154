export {
  type Bm25Hit,
  Bm25Index,
  type Bm25Options,
  type SavedBm25Index,
} from './bm25.js';
export { TfIdfError, type TfIdfErrorCode } from './error.js';
export { type Neighbours, nearestNeighbours } from './neighbours.js';
export { cosine, dot, type SparseVector } from './sparse-vector.js';
export { overlap, termProbability } from './term-similarity.js';
export {
  fitTfIdf,
  type SavedTfIdf,
  TfIdf,
  type TfIdfOptions,
  type WeightedTerm,
} from './tfidf.js';
export type { NumberedTerms, Terms } from './vocabulary.js';
export type { Weighting } from './weighting.js';
