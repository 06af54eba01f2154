// The JSON that the routes under /api take and give, for clients in TypeScript. It holds no code.
import type { z } from 'zod';
import type * as analysis from './schemas/analysis.js';
import type * as crawls from './schemas/crawls.js';
import type * as documents from './schemas/documents.js';
import type * as mining from './schemas/mining.js';
import type * as shared from './schemas/shared.js';
import type * as sounds from './schemas/sounds.js';

export type Page<Item> = z.output<ReturnType<typeof shared.pageOf<z.ZodType<Item>>>>;
export type ErrorBody = z.output<typeof shared.errorBody>;
export type Progress = z.output<typeof crawls.progress>;
export type Session = z.output<typeof shared.session>;

export type Status = z.output<typeof documents.status>;
export type DocumentSummary = z.output<typeof documents.documentSummary>;
export type DocumentDetail = z.output<typeof documents.documentDetail>;
export type AddedDocument = z.output<typeof documents.addedDocument>;
export type Extraction = z.output<typeof documents.extraction>;
export type SearchHit = z.output<typeof documents.searchHit>;

export type CrawlRequest = z.output<typeof crawls.crawlRequest>;
export type Crawl = z.output<typeof crawls.crawl>;

export type MineRequest = z.output<typeof mining.mineRequest>;
export type MineReport = z.output<typeof mining.mineReport>;
export type PatternRow = z.output<typeof mining.patternRow>;
export type FilterMatch = z.output<typeof mining.filterMatch>;

export type Categorization = z.output<typeof analysis.categorization>;
export type DuplicateGroup = z.output<typeof analysis.duplicateGroup>;

export type SoundLink = z.output<typeof sounds.soundLink>;
export type SoundReport = z.output<typeof sounds.soundReport>;
