export { TextError, type TextErrorCode } from './errors.js';
export { Lexicon, type NumberedWords } from './lexicon/lexicon.js';
export { normalize } from './normalize.js';
export { type QueryItem, splitQuery } from './query-syntax.js';
export { ENGLISH_STOP_WORDS } from './stop-words/english.js';
export { stopWords } from './stop-words/stop-words.js';
export { type WordSpan, wordSpans } from './word-spans.js';
export { words } from './words.js';
