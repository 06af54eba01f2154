export { FEATURES_VERSION } from './analysis/features.js';
