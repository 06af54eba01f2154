// For a host that parses in other processes, as the pool of `@weblode/extractors` does.
export { HEAD_BYTES } from './engine/sources.js';
export { isSimpleText } from './identify.js';
export { withLanguages, withPartLanguage } from './language.js';
export { resolveLimits } from './limits.js';
export { sizeOfPart } from './parts/part.js';
