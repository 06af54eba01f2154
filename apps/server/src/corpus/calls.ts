import type { Corpus, Progress, UploadOptions } from '@weblode/corpus';
import type { CrawlJob, CrawlOptions } from '@weblode/corpus/crawl';
import { JOBS, type Job, type JobContext, type Work } from '@weblode/corpus/jobs';
import type { PoolOptions } from '@weblode/extractors';

export interface Call {
  readonly name: string;
  readonly input: object;
  /** Sent on the channel, since a URL's password would be on show among the arguments. */
  readonly settings: { readonly database: string; readonly pool: PoolOptions };
}

export type ToChild = Call | 'abort';

export type FromChild =
  | { readonly progress: Progress }
  | { readonly result: unknown }
  /** An error's own fields would not survive the trip. */
  | { readonly error: { message: string; code?: string; stack?: string } };

interface Runnable<Input = object, Answer = unknown> extends Pick<Job, 'work' | 'page'> {
  run(input: Input, context: JobContext): Promise<Answer>;
}

type Id = { id: string };
type NewCrawl = Pick<CrawlJob, 'seeds' | 'options'>;
type Ending = Pick<CrawlJob, 'id' | 'state' | 'error'>;
type Upload = UploadOptions & { content: string | Uint8Array };

const crawls = () => import('@weblode/corpus/crawl');

/** What only a server asks of a corpus. Each runs as a job does, but has no options or route. */
export const STEPS = {
  listCrawls: step('read', async (corpus, _: object) => (await crawls()).listCrawlJobs(corpus)),
  getCrawl: step('read', async (corpus, { id }: Id) => (await crawls()).getCrawlJob(corpus, id)),
  checkCrawl: step('read', async (_, { seeds, options }: NewCrawl) => {
    const { checkCrawl, planCrawl } = await crawls();
    await checkCrawl(seeds, options);
    return planCrawl(seeds, options).id;
  }),
  openCrawl: creating('write', async (corpus, { seeds, options }: NewCrawl) =>
    (await crawls()).openCrawlJob(corpus, seeds, options),
  ),
  reportOnCrawl: step('read', async (corpus, { id }: Id) =>
    (await crawls()).reportOnCrawl(corpus, id),
  ),
  reopenCrawl: step('write', async (corpus, { id, maxPages }: Id & CrawlOptions) =>
    (await crawls()).reopenCrawlJob(corpus, id, { maxPages }),
  ),
  runCrawl: step('crawl', async (corpus, { id, ...options }: Id & CrawlOptions) =>
    (await crawls()).runCrawlJob(corpus, id, options),
  ),
  endCrawl: step('write', async (corpus, { id, state, error }: Ending) =>
    (await crawls()).endCrawlJob(corpus, id, { state, error }),
  ),
  addUpload: creating('upload', async (corpus, { content, ...options }: Upload) =>
    (await import('@weblode/corpus')).addUpload(corpus, content, options),
  ),
  fetchSound: step('sounds', async (corpus, input: { url: string; maxBytes: number }) =>
    (await import('@weblode/corpus/sounds')).fetchSound(corpus, input.url, input),
  ),
};

/** The jobs and the server's own steps, which both of its ends know by name. */
export const RUNNABLE: Record<string, Runnable> = {
  ...Object.fromEntries(JOBS.map((job) => [job.name, job])),
  ...STEPS,
};

function step<Input, Answer>(
  work: Work,
  call: (corpus: Corpus, input: Input) => Promise<Answer>,
  create = false,
): Runnable<Input, Answer> {
  return {
    work,
    run: async (input, { openCorpus, task }) =>
      call(await openCorpus({ create }), { ...input, ...task }),
  };
}

/** A step that makes the database if there is none. */
function creating<Input, Answer>(work: Work, call: Parameters<typeof step<Input, Answer>>[1]) {
  return step(work, call, true);
}
