import type { Corpus, UploadOptions } from '@weblode/corpus';
import type { CrawlJob, CrawlOptions } from '@weblode/corpus/crawl';
import type { JobContext, Work } from '@weblode/corpus/jobs';

interface Step<Input, Answer> {
  readonly work: Work;
  run(input: Input, context: JobContext): Promise<Answer>;
}

type Id = { id: string };
type NewCrawl = Pick<CrawlJob, 'seeds' | 'options'>;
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
  openCrawl: step(
    'write',
    async (corpus, { seeds, options }: NewCrawl) =>
      (await crawls()).openCrawlJob(corpus, seeds, options),
    { create: true },
  ),
  reportOnCrawl: step('read', async (corpus, { id }: Id) =>
    (await crawls()).reportOnCrawl(corpus, id),
  ),
  reopenCrawl: step(
    'write',
    async (corpus, { id, maxPages }: Id & Pick<CrawlOptions, 'maxPages'>) =>
      (await crawls()).reopenCrawlJob(corpus, id, { maxPages }),
  ),
  runCrawl: step('crawl', async (corpus, { id, ...options }: Id & CrawlOptions) =>
    (await crawls()).runCrawlJob(corpus, id, options),
  ),
  endCrawl: step(
    'write',
    async (corpus, { id, state, error }: Pick<CrawlJob, 'id' | 'state' | 'error'>) =>
      (await crawls()).endCrawlJob(corpus, id, { state, error }),
  ),
  addUpload: step(
    'upload',
    async (corpus, { content, ...options }: Upload) =>
      (await import('@weblode/corpus')).addUpload(corpus, content, options),
    { create: true },
  ),
  fetchSound: step('sounds', async (corpus, input: { url: string; maxBytes: number }) =>
    (await import('@weblode/corpus/sounds')).fetchSound(corpus, input.url, input),
  ),
};

function step<Input, Answer>(
  work: Work,
  call: (corpus: Corpus, input: Input) => Promise<Answer>,
  opening?: { create: boolean },
): Step<Input, Answer> {
  return {
    work,
    run: async (input, context) =>
      call(await context.openCorpus(opening), { ...input, ...context.task }),
  };
}
