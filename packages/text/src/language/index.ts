export { type LanguageDetector, loadLanguageDetector } from './detector.js';
