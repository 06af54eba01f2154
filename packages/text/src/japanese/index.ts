export { loadNounExtractor, type NounExtractor } from './nouns.js';
