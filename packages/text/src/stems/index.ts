export { foldAccents } from './fold-accents.js';
export { type Stemmer, stemmerFor } from './stemmers.js';
