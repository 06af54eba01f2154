export { type Document, ExtractError, type ExtractErrorCode } from '@weblode/extract-core';
export { type ExtractOptions, extract } from './extract.js';
export type { Input } from './input.js';
export { createExtractorPool, type ExtractorPool } from './pool/pool.js';
