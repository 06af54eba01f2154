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
export type SoundReport = Answers['GET /sounds/report'];
export type SoundFile = Answers['GET /sounds/files']['items'][number];
export type SoundAnalysis = Answers['POST /sounds/analyze'];
export type CrawlReport = Answers['GET /crawls/:id/report'];
export type UnstoredUrl = Answers['GET /urls']['items'][number];
export type CorpusVersion = Answers['GET /documents/version'];
export type Facets = Answers['GET /facets'];
export type TopicReport = Answers['POST /topics'];
export type Topic = TopicReport['topics'][number];
