import type { Answers, Requests } from '@weblode/server/api';

export type { ErrorBody, Extraction, Page, Progress, Session } from '@weblode/server/api';

export type Status = Answers['GET /status'];
export type DocumentSummary = Answers['GET /documents']['items'][number];
export type DocumentDetail = Answers['GET /document'];
export type AddedDocument = Answers['POST /documents'];
export type SearchHit = Answers['GET /search']['items'][number];
export type Crawl = Answers['POST /crawls'];
export type CrawlRequest = Requests['POST /crawls'];
export type MineReport = Answers['POST /mine'];
export type MineRequest = Requests['POST /mine'];
export type PatternRow = MineReport['rows'][number];
export type FilterMatch = Answers['POST /filter']['items'][number];
export type Categorization = Answers['POST /categorize'];
export type DuplicateGroup = Answers['POST /dedupe']['items'][number];
export type SoundLink = Answers['GET /sounds']['items'][number];
export type SoundReport = Answers['GET /sounds/report'];
