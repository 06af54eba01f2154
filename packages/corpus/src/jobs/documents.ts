import type { DocumentPassage, PassageHit, SearchHit } from '@weblode/store';
import type { ExportedDocument } from '../export/export.js';
import { label, paging, rendering, selection } from './common-options.js';
import { calling, defineJob, defineListJob } from './job.js';
import { flag, integer, local, type Option, repeated, required, text } from './options.js';

const library = () => import('../index.js');

const choosing = {
  ...selection,
  not: { ...selection.not, needs: 'where' },
  ids: { ...repeated('ID', 'The document with this id; may repeat'), alias: 'id' },
};

const size = {
  ...integer('N', 'The most characters of a passage (default: 2000)', { min: 50, max: 1_000_000 }),
  needs: 'passages',
};

const labelOrNone: Option<string | null> = {
  ...label,
  help: 'The label; null takes their labels away',
  schema: { type: ['string', 'null'] },
  read: (given) => (given === null ? null : label.read(given)),
};

export const statusJob = defineJob({
  name: 'status',
  summary: 'Count the documents, and the URLs that crawls have met',
  work: 'read',
  route: 'GET /status',
  options: {},
  run: calling(() => import('../crawl/status.js'), 'status'),
});

export const documentsJob = defineJob({
  name: 'documents',
  summary: 'List documents without their text, in the order they were first stored',
  work: 'read',
  route: 'GET /documents',
  options: { ...selection, labelled: flag('Only those with a label, or without one'), ...paging },
  run: calling(library, 'listDocuments'),
});

export const documentJob = defineJob({
  name: 'document',
  summary: 'Read one document',
  work: 'read',
  // An id is often a URL, which proxies would alter in a path.
  route: 'GET /document',
  options: {
    id: required(text('ID', 'A final URL, a path, the id of a record, or upload:NAME')),
    ...rendering,
    query: { ...text('QUERY', 'Also tell where this search matches in the text'), alias: 'q' },
  },
  run: async ({ id, ...options }, context) =>
    (await library()).getDocument(await context.openCorpus(), id, options),
});

export const exportJob = defineListJob({
  name: 'export',
  summary: 'Write whole documents',
  readOnly: true,
  work: 'analysis',
  route: 'POST /export',
  options: {
    ...selection,
    ...rendering,
    passages: {
      ...flag('Cut the main content into passages, each with its headings, address and hash'),
      conflicts: ['to', 'main'],
    },
    size,
  },
  async run(input, context): Promise<AsyncIterable<ExportedDocument | DocumentPassage>> {
    const { exportDocuments, exportPassages } = await library();
    return (input.passages ? exportPassages : exportDocuments)(await context.openCorpus(), input);
  },
});

export const searchJob = defineJob({
  name: 'search',
  summary: 'Ranked search: a question, or words, "phrases", prefixes*, -exclusions and OR',
  work: 'read',
  route: 'GET /search',
  options: {
    query: required({ ...text('QUERY', 'What to look for'), alias: 'q' }),
    ...selection,
    limit: integer('N', 'Show this many (default: 10)', { min: 1 }),
    all: flag('Only documents that have all the words'),
    passages: flag('Give the best passages, each with its headings and an address to cite'),
    size,
  },
  async run({ query, passages, ...options }, context): Promise<(SearchHit | PassageHit)[]> {
    const { search, searchPassages } = await library();
    return (passages ? searchPassages : search)(await context.openCorpus(), query, options);
  },
  page: calling(library, 'searchPage'),
});

export const filtersJob = defineJob({
  name: 'export-summary',
  summary: 'Count the documents that each selector drops',
  readOnly: true,
  work: 'analysis',
  route: 'POST /export/summary',
  options: selection,
  run: calling(library, 'summarizeFilters'),
});

export const labelJob = defineJob({
  name: 'label',
  summary: 'Label the documents selected',
  work: 'write',
  route: 'POST /label',
  options: { label: required(labelOrNone), ...choosing },
  either: [['where', 'ids']],
  run: async ({ label, ...chosen }, context) => ({
    labelled: await (await library()).labelDocuments(await context.openCorpus(), label, chosen),
  }),
});

export const relabelJob = defineJob({
  name: 'relabel',
  summary: 'Rename or delete a label, and the category learned from it; documents are kept',
  work: 'write',
  route: 'POST /relabel',
  options: {
    label: required(text('NAME', 'The label')),
    to: { ...label, help: 'Its new name; one that is in use joins the two' },
    delete: flag('Take it from all its documents'),
  },
  either: [['to', 'delete']],
  run: async ({ label, to = null }, context) => ({
    changed: await (await library()).renameLabel(await context.openCorpus(), label, to),
  }),
});

export const removeJob = defineJob({
  name: 'remove',
  summary: 'Delete the documents selected',
  work: 'write',
  route: 'DELETE /documents',
  options: choosing,
  either: [['where', 'ids']],
  run: async (chosen, context) => ({
    removed: await calling(library, 'removeDocuments')(chosen, context),
  }),
});

export const copyJob = defineJob({
  name: 'copy',
  summary: 'Copy a whole corpus to a new SQLite file or an empty PostgreSQL database',
  work: 'analysis',
  options: { to: required(local(text('FILE|URL', 'Where to put the copy'))) },
  async run({ to }, context) {
    return (await library()).copyCorpus(await context.openCorpus(), to, context.task);
  },
});
