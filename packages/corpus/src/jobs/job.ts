import type { Corpus, TaskOptions } from '../corpus.js';
import type { CorpusOptions } from '../open.js';
import { type Page, type PageOptions, takePage } from '../page.js';
import type { Declaration } from './input.js';
import type { Input, Options } from './options.js';

export type Route = `${'GET' | 'POST' | 'DELETE'} /${string}`;

/** Each kind has processes of its own on a server, so that none queues behind another. */
export type Work = 'read' | 'write' | 'upload' | 'analysis' | 'crawl' | 'sounds';

/** What a way in lends to a job. */
export interface JobContext {
  /** The lender closes it. Check the input first, so that a mistake leaves no empty database. */
  openCorpus(options?: Pick<CorpusOptions, 'create' | 'pool'>): Promise<Corpus>;
  /** Spread it into a library call. */
  readonly task: TaskOptions;
  warn(message: string): void;
  /** Tells of a named input that failed, while the job goes on with the rest. */
  fail(message: string): void;
}

export interface Job<
  Declared extends Options = Options,
  Answer = unknown,
  Reply = Answer,
  At extends Route = Route,
> extends Declaration<Declared> {
  readonly name: string;
  readonly summary: string;
  /** It changes nothing that a user stored, and fetches nothing. Default: if its `work` only reads. */
  readonly readOnly?: boolean;
  readonly work: Work;
  /** Under `/api`. An `analysis` can also send its progress as events. */
  readonly route?: At;
  /** Imports its code on first use, so that listing the jobs loads none. */
  run(input: Input<Declared>, context: JobContext): Promise<Answer>;
  /** Answers in place of `run` where a list is asked for one page at a time. */
  page?(input: Input<Declared> & PageOptions, context: JobContext): Promise<Reply>;
}

type Rows<Row> = Iterable<Row> | AsyncIterable<Row>;

/** Describes a job once, for the command line, the REST API and its clients. */
export function defineJob<
  Declared extends Options,
  Answer,
  Reply = Answer,
  const At extends Route = never,
>(job: Job<Declared, Answer, Reply, At>): Job<Declared, Answer, Reply, At> {
  return { readOnly: job.work === 'read' || job.work === 'sounds', ...job };
}

/** A job that gives rows. A page of them is cut from the whole list, whatever its own `limit`. */
export function defineListJob<
  Declared extends Options,
  Answer extends Rows<unknown>,
  const At extends Route = never,
>(
  job: Job<Declared, Answer, never, At>,
): Job<Declared, Answer, Page<Answer extends Rows<infer Row> ? Row : never>, At> {
  return {
    ...defineJob(job),
    async page(input, context) {
      const limit = 'limit' in job.options ? Number.MAX_SAFE_INTEGER : undefined;
      const rows = await job.run({ ...input, limit, offset: undefined }, context);
      return takePage(rows as Rows<never>, input);
    },
  };
}

type Call<Library, Name extends keyof Library> = Library[Name] extends (
  corpus: Corpus,
  options: infer Given,
) => infer Answer
  ? (input: NonNullable<Given>, context: JobContext) => Promise<Awaited<Answer>>
  : never;

/** The `run` of a job that is one library function, of the corpus and the job's options. */
export function calling<Library, Name extends keyof Library>(
  load: () => Promise<Library>,
  name: Name,
): Call<Library, Name> {
  const run = async (input: object, context: JobContext): Promise<unknown> => {
    const work = (await load())[name] as (corpus: Corpus, options: object) => unknown;
    return work(await context.openCorpus(), { ...input, ...context.task });
  };
  return run as Call<Library, Name>;
}

/** Passes on the problems that a library call meets in its files. */
export function problemsTo(
  context: JobContext,
): (problem: { outcome: string; message: string }) => void {
  return ({ outcome, message }) => context[outcome === 'failed' ? 'fail' : 'warn'](message);
}
