// What a screen asks for as it shows and labels documents. No command needs them.

import { selection } from './common-options.js';
import { documentJob } from './documents.js';
import { calling, defineJob } from './job.js';
import { decimal, required, text } from './options.js';

const library = () => import('../index.js');

const query = { ...text('QUERY', 'A search'), alias: 'q' };

export const facetsJob = defineJob({
  name: 'documents-facets',
  summary: 'Count the documents that a search finds, by format, language, label and category',
  work: 'read',
  route: 'GET /facets',
  options: { query, ...selection },
  run: calling(library, 'countFacets'),
});

export const matchesJob = defineJob({
  name: 'document-matches',
  summary: 'Find where a search matches in a text',
  work: 'read',
  route: 'POST /matches',
  options: {
    query: required(query),
    text: required(text('TEXT', 'The text, such as a document as it is shown')),
    language: text('CODE', 'The language whose stems and stop words apply'),
  },
  async run({ query, text, language = null }) {
    return { highlights: (await import('@weblode/store')).findMatches(query, text, language) };
  },
});

export const openingJob = defineJob({
  name: 'document-opening',
  summary: "Read a document's title, or else its first words",
  work: 'read',
  route: 'GET /document/opening',
  options: { id: documentJob.options.id },
  run: async ({ id }, context) => ({
    text: await (await library()).openingOf(await context.openCorpus(), id),
  }),
});

export const versionJob = defineJob({
  name: 'documents-version',
  summary: 'Get a mark that changes when the documents, their labels, categories or topics do',
  work: 'read',
  route: 'GET /documents/version',
  options: {},
  run: async (_, context) => ({
    version: await (await context.openCorpus()).store.documents.version(),
  }),
});

export const restoreCategoryJob = defineJob({
  name: 'document-category',
  summary: "Take a document's label away, and give it back the category that the label replaced",
  work: 'write',
  route: 'POST /document/category',
  options: {
    id: documentJob.options.id,
    category: required(text('NAME', 'The category')),
    confidence: required(decimal('P', 'Its confidence', { max: 1 })),
  },
  async run({ id, category, confidence }, context) {
    const { documents } = (await context.openCorpus()).store;
    return { changed: await documents.annotate([{ id, label: null, category, confidence }]) };
  },
});

export const showPageJob = defineJob({
  name: 'scrape-page',
  summary: 'Give the visible parts of a stored page, to pick examples from',
  work: 'read',
  route: 'GET /scrape/page',
  options: { id: required(text('ID', 'The id of the page')) },
  run: async ({ id }, context) =>
    (await import('../scrape/index.js')).showPage(await context.openCorpus(), id),
});
