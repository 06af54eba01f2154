export { type DuplicateGroup, findDuplicates } from './groups.js';
export type { DuplicateOptions } from './options.js';
export { type DuplicatePair, findDuplicatePairs } from './pairs.js';
export { findRepeatedPassages, type PassageOptions, type RepeatedPassage } from './passages.js';
export { sketchDocuments } from './sketches.js';
