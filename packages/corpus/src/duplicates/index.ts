export type { DuplicateGroup, DuplicatePair } from './near-duplicates.js';
export { findDuplicatePairs, findDuplicates } from './near-duplicates.js';
export { findRepeatedPassages, type PassageOptions, type RepeatedPassage } from './passages.js';
export { type DuplicateOptions, sketchDocuments } from './sketches.js';
