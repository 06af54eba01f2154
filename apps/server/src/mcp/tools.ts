import type { TaskOptions } from '@weblode/corpus';
import {
  crawlJob,
  type Declaration,
  documentJob,
  integer,
  JOBS,
  type Job,
  paging,
  remoteOptions,
  required,
  searchJob,
} from '@weblode/corpus/jobs';
import type { RemoteCorpus } from '../corpus/remote-corpus.js';
import { ServerError } from '../errors.js';

/** The best places to end a page, best first: before a heading, a paragraph, a line, a word. */
const BREAKS = ['\n#', '\n\n', '\n', ' '];

type Given = Record<string, unknown>;
type Offered = Omit<Job, 'run' | 'page'> & { page?: unknown };

/** A job as an assistant is offered it. */
interface Tool extends Declaration, Pick<Job, 'name' | 'summary' | 'readOnly'> {
  /** Gives text as it is to be read, or a value to be sent as JSON. */
  call(corpus: RemoteCorpus, input: Given, task: TaskOptions): Promise<unknown>;
}

// Every answer takes room in the assistant's context, so lists and pages are short.
const LIST_LENGTH = 10;
const PAGE_CHARACTERS = 20_000;

const shortPaging = {
  ...paging,
  limit: { ...paging.limit, help: `The most items on the page (default: ${LIST_LENGTH})` },
};

function toolOf({ name, summary, readOnly, either, ...job }: Offered): Tool {
  const isList = job.page !== undefined || 'offset' in job.options;
  return {
    name,
    summary,
    readOnly,
    either,
    options: { ...remoteOptions(job.options), ...(isList && shortPaging) },
    call: (corpus, input, task) =>
      corpus.run(name, isList ? { limit: LIST_LENGTH, ...input } : input, task),
  };
}

function searchTool(): Tool {
  const { options, call, ...tool } = toolOf(searchJob);
  const { passages: _, ...offered } = options;
  return {
    ...tool,
    summary:
      'Find the passages that best answer a question or match some words. Each has its Markdown, its headings, a url to cite, and the id of its document. "Phrases", prefixes* and -exclusions are exact',
    options: { ...offered, size: { ...offered.size, needs: undefined } },
    async call(corpus, input, task) {
      const page = (await call(corpus, { ...input, passages: true }, task)) as { items: Given[] };
      return { ...page, items: page.items.map(({ highlights, hash, ...passage }) => passage) };
    },
  };
}

const documentTool: Tool = {
  name: documentJob.name,
  summary: 'Read a stored document as Markdown, a page at a time',
  readOnly: true,
  options: {
    id: documentJob.options.id,
    main: documentJob.options.main,
    page: integer('N', 'Which page to read (default: 1)', { min: 1 }),
  },
  async call(corpus, { page = 1, ...input }, task) {
    const document = await corpus.run(documentJob.name, { ...input, to: 'markdown' }, task);
    const pages = inPages(textsOf(document as Rendered).join('\n\n'), PAGE_CHARACTERS);
    const text = pages[Number(page) - 1];
    if (text === undefined) {
      throw new ServerError('not-found', `The last page of this document is ${pages.length}.`);
    }
    return pages.length === 1 ? text : `${text}\n\n[Page ${page} of ${pages.length}]`;
  },
};

interface Rendered {
  text: string;
  embedded?: Rendered[];
}

function textsOf({ text, embedded = [] }: Rendered): string[] {
  return [text, ...embedded.flatMap(textsOf)];
}

/** Every job that only reads, but for those that serve a screen, and with `write`, crawling. None takes a local file. */
export function toolsFor({ write = false }: { write?: boolean }): Tool[] {
  const tailored = [searchTool(), documentTool];
  const others = JOBS.filter(
    ({ name, readOnly, route, group }) =>
      readOnly && route && group !== 'Screens' && !tailored.some((it) => it.name === name),
  );
  const crawl = toolOf({
    ...crawlJob,
    summary: `${crawlJob.summary}. If it is stopped or reaches maxPages, the same call carries on`,
    options: { ...crawlJob.options, seeds: required(crawlJob.options.seeds) },
  });
  return [...tailored, ...others.map(toolOf), ...(write ? [crawl] : [])];
}

/** Cuts Markdown into pages of at most `size` characters, which together are the whole of it. */
export function inPages(markdown: string, size: number): string[] {
  const pages: string[] = [];
  let rest = markdown;
  while (rest.length > size) {
    const room = rest.slice(0, size);
    const end =
      BREAKS.map((mark) => room.lastIndexOf(mark) + 1).find((at) => at > size / 2) ??
      (/[\ud800-\udbff]$/.test(room) ? size - 1 : size);
    pages.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...pages, rest];
}
