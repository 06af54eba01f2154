export {
  createJoiner,
  DEFAULT_LIMITS,
  type Detector,
  type Document,
  type DocumentInfo,
  ExtractError,
  type ExtractErrorCode,
  type Format,
  formatDocument,
  type Identity,
  type Limits,
  type Metadata,
  type Output,
  type Parser,
  type Part,
  type Source,
  type SupportedType,
  type Warning,
} from '@weblode/extract-core';
export {
  type DetectOptions,
  detect,
  type ExtractOptions,
  extract,
  extractEvents,
  extractParts,
  extractStream,
  type LastPiece,
  type StreamOptions,
} from './extract.js';
export { supportedTypes } from './families.js';
export type { Input } from './input.js';
export { createExtractorPool, type ExtractorPool } from './pool/pool.js';
export type { CallOptions, Task } from './pool/protocol.js';
export type { PoolOptions } from './pool/settings.js';
