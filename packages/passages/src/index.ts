export { cutPassages, type Passage, type PassageOptions } from './passages.js';
export { plainText } from './plain-text.js';
