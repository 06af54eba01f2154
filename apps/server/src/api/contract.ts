// What the routes under /api take and give, for clients in TypeScript. It holds no code. The
// answers in the OpenAPI document are made from `Answers`, comments included.
import type { AddedUpload, Page, PageOptions } from '@weblode/corpus';
import type { CrawlJob, CrawlReport } from '@weblode/corpus/crawl';
import type { crawlJob, Input, Job, KnownJob, Remote } from '@weblode/corpus/jobs';
import type { DocumentInfo } from '@weblode/extractors';

export type { Page, Progress } from '@weblode/corpus';

export interface ErrorBody {
  error: {
    /** Stable, such as `invalid-selector` or `encrypted`. */
    code: string;
    message: string;
  };
}

export interface Session {
  tokenRequired: boolean;
  /** Whether the other routes would admit this client. */
  signedIn: boolean;
}

export interface Extraction extends DocumentInfo {
  /** The name of the file. */
  source: string | null;
  /** Its own content, without that of the files in it. */
  text: string;
  embedded: Extraction[];
}

type RouteOf<Of extends KnownJob> = NonNullable<Of['route']>;
type ReplyOf<Of> = Of extends Pick<Job, 'name'> & { page?(...given: never): Promise<infer Reply> }
  ? Reply
  : never;
type InputOf<Of extends KnownJob> = Input<Remote<Of['options']>>;

type JobAnswers = { [Of in KnownJob as RouteOf<Of>]: ReplyOf<Of> };
type JobRequests = {
  [Of in KnownJob as RouteOf<Of>]: InputOf<Of> &
    (ReplyOf<Of> extends Page<unknown> ? PageOptions : unknown);
};

/** The JSON that each route answers with, by its method and path. */
export interface Answers extends JobAnswers {
  'POST /extract': Extraction;
  'POST /documents': AddedUpload;
  'GET /crawls': Page<CrawlJob>;
  'POST /crawls': CrawlJob;
  'GET /crawls/:id': CrawlJob;
  'GET /crawls/:id/report': CrawlReport & {
    /** The server is running as many other crawls as it can. */
    awaitsTurn: boolean;
  };
  'POST /crawls/:id/cancel': CrawlJob;
  'POST /crawls/:id/resume': CrawlJob;
  'GET /session': Session;
  'POST /session': Session;
  'DELETE /session': Session;
}

/** The options that each job's route takes: as its body for POST, else as its query. */
export interface Requests extends JobRequests {
  'GET /crawls': PageOptions;
  'POST /crawls': InputOf<typeof crawlJob>;
  'POST /crawls/:id/resume': Pick<InputOf<typeof crawlJob>, 'maxPages'>;
  'POST /session': { token: string };
}
