export { detectLanguage, type LanguageDetector, loadLanguageDetector } from './detector.js';
