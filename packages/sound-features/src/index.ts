export {
  analyzeSound,
  FEATURES_VERSION,
  type SoundFeatures,
  soundSimilarity,
} from './analysis/features.js';
export { type DecodedSound, decodeSound } from './decoding/decode.js';
export { SoundFeaturesError, type SoundFeaturesErrorCode } from './errors.js';
export type { Signal } from './signal.js';
