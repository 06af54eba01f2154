export {
  detectLanguage,
  type LanguageDetector,
  type LanguageHints,
  loadLanguageDetector,
} from './detector.js';
