export { formulaOf, fromSymbolFont, isSymbolFont, type MathNode } from '@weblode/html-tree/nodes';
export type { Document, DocumentInfo, Metadata, Warning } from './document.js';
export type { ReadOptions } from './engine/options.js';
export { openSource } from './engine/sources.js';
export { asFault, ExtractError, type ExtractErrorCode, isDamage, unlessDamaged } from './errors.js';
export { listTypes, type SupportedType } from './formats/parsers.js';
export { type DetectOptions, type Identity, identify, readPlainFormat } from './identify.js';
export {
  checkLimit,
  createHolding,
  DEFAULT_LIMITS,
  type Hold,
  type Limits,
  limitExceeded,
  resolveLimits,
} from './limits.js';
export {
  type Attributes,
  type Detector,
  type EmbeddedResource,
  lazyParser,
  type MetadataValue,
  type Output,
  type Parse,
  type ParseContext,
  type Parser,
} from './parser.js';
export { formatEvents } from './parts/format-events.js';
export { createJoiner, type FormatOptions, formatDocument } from './parts/join.js';
export { type EventPart, type MarkupEvent, type Part, sizeOfPart } from './parts/part.js';
export { type PartOptions, readEvents, readParts } from './parts/read-parts.js';
export { type PageOptions, readDocument, readPage } from './read-document.js';
export { type Hints, type Resource, type Seekable, type Source, seekableOf } from './resource.js';
export { inRoman } from './roman.js';
export type { Format } from './writers/writer.js';
