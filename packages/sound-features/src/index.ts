export { analyzeSound, FEATURES_VERSION, type SoundFeatures } from './analysis/features.js';
export { type DecodedSound, decodeSound } from './decoding/decode.js';
export { SoundFeaturesError, type SoundFeaturesErrorCode } from './errors.js';
export type { Signal } from './signal.js';
export { soundSimilarity } from './similarity.js';
