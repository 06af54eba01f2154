import {
  addDocument,
  type Corpus,
  getDocument,
  labelDocuments,
  labelDocumentsById,
  listDocuments,
  type PageOptions,
  removeDocuments,
  removeDocumentsById,
  searchPage,
  type Where,
} from '@weblode/corpus';
import {
  type CategorizeOptions,
  categorizeDocuments,
  evaluateCategories,
} from '@weblode/corpus/categories';
import {
  type CrawlJob,
  type CrawlOptions,
  checkCrawl,
  endCrawlJob,
  getCrawlJob,
  listCrawlJobs,
  openCrawlJob,
  planCrawl,
  runCrawlJob,
  status,
  unstoredUrls,
} from '@weblode/corpus/crawl';
import {
  type DuplicateOptions,
  findDuplicatePairs,
  findDuplicates,
  findRepeatedPassages,
  type PassageOptions,
} from '@weblode/corpus/duplicates';
import { takePage } from '@weblode/corpus/internal';
import { fetchSound } from '@weblode/corpus/internal/sounds';
import { cover, type FilterOptions, filter, mine } from '@weblode/corpus/mining';
import {
  analyzeSounds,
  listSounds,
  reportSounds,
  type SoundOptions,
  searchSounds,
  similarSounds,
} from '@weblode/corpus/sounds';
import { survey } from '@weblode/corpus/survey';

type Id = { id: string };
type Paged<Options> = Options & PageOptions;
/** Documents named one by one, or else picked by selectors. */
type Chosen = Where & { ids?: string[] };
type Upload = Parameters<typeof addDocument>[2] & { content: string | Uint8Array };

const ALL = Number.MAX_SAFE_INTEGER;

/**
 * All that the server asks of a corpus. Each takes one object of plain data, to which the process
 * that runs it adds `signal` and `onProgress`.
 */
export const OPERATIONS = {
  status,
  listDocuments,
  getDocument: (corpus: Corpus, { id }: Id) => getDocument(corpus, id),
  search: (corpus: Corpus, input: Paged<Where & { q: string }>) =>
    searchPage(corpus, input.q, input),
  listUrls: (corpus: Corpus, input: Paged<{ only?: string }>) =>
    takePage(unstoredUrls(corpus, { only: input.only }), input),

  addDocument: (corpus: Corpus, { content, ...options }: Upload) =>
    addDocument(corpus, content, options),
  label: (corpus: Corpus, { label, ids, where = [] }: Chosen & { label: string | null }) =>
    ids ? labelDocumentsById(corpus, label, ids) : labelDocuments(corpus, label, { where }),
  remove: (corpus: Corpus, { ids, where = [] }: Chosen) =>
    ids ? removeDocumentsById(corpus, ids) : removeDocuments(corpus, { where }),

  listCrawls: listCrawlJobs,
  getCrawl: (corpus: Corpus, { id }: Id) => getCrawlJob(corpus, id),
  async checkCrawl(_: Corpus, { seeds, options }: Pick<CrawlJob, 'seeds' | 'options'>) {
    await checkCrawl(seeds, options);
    return planCrawl(seeds, options).id;
  },
  openCrawl: (corpus: Corpus, { seeds, options }: Pick<CrawlJob, 'seeds' | 'options'>) =>
    openCrawlJob(corpus, seeds, options),
  runCrawl: (corpus: Corpus, { id, ...options }: Id & CrawlOptions) =>
    runCrawlJob(corpus, id, options),
  endCrawl: (corpus: Corpus, { id, state, error }: Pick<CrawlJob, 'id' | 'state' | 'error'>) =>
    endCrawlJob(corpus, id, { state, error }),

  reportSounds,
  listSounds: (corpus: Corpus, input: Paged<SoundOptions>) =>
    takePage(listSounds(corpus, input), input),
  searchSounds: async (corpus: Corpus, input: Paged<SoundOptions & { q: string }>) =>
    takePage(await searchSounds(corpus, input.q, { ...input, limit: ALL }), input),
  similarSounds: async (corpus: Corpus, input: Paged<SoundOptions & { url: string }>) =>
    takePage(await similarSounds(corpus, input.url, { ...input, limit: ALL }), input),
  fetchSound: (corpus: Corpus, input: Parameters<typeof fetchSound>[2] & { url: string }) =>
    fetchSound(corpus, input.url, input),

  analyzeSounds,
  survey,
  mine,
  cover,
  evaluateCategories,
  filter: (corpus: Corpus, input: Paged<FilterOptions & { pattern: string }>) =>
    takePage(filter(corpus, input.pattern, input), input),
  async categorize(corpus: Corpus, input: Paged<CategorizeOptions>) {
    const { categories, rows } = await categorizeDocuments(corpus, input);
    return { categories, ...(await takePage(rows, input)) };
  },
  findDuplicates: async (corpus: Corpus, input: Paged<DuplicateOptions>) =>
    takePage(await findDuplicates(corpus, input), input),
  findPairs: (corpus: Corpus, input: Paged<DuplicateOptions>) =>
    takePage(findDuplicatePairs(corpus, input), input),
  findPassages: async (corpus: Corpus, input: Paged<PassageOptions & { top: number }>) =>
    takePage(await findRepeatedPassages(corpus, { ...input, limit: input.top }), input),
};

type Operations = typeof OPERATIONS;

export type Operation = keyof Operations;
export type InputOf<Name extends Operation> =
  Parameters<Operations[Name]> extends [Corpus]
    ? object
    : NonNullable<Parameters<Operations[Name]>[1]>;
export type OutputOf<Name extends Operation> = Awaited<ReturnType<Operations[Name]>>;
