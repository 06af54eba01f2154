import { takePage } from '../page.js';
import type { ExampleRow } from '../scrape/examples.js';
import { selection } from './common-options.js';
import { calling, defineJob, defineListJob, type JobContext } from './job.js';
import {
  choice,
  flag,
  type Input,
  local,
  matching,
  type Option,
  pairs,
  repeated,
  required,
  text,
} from './options.js';

const library = () => import('../scrape/index.js');

const TEXT = { type: 'string' };

const exampleRows: Option<ExampleRow[]> = {
  placeholder: 'JSON',
  help: 'Examples, each with the id of its page. Null says that the page has no such value',
  expected: 'a list of at most 100 objects, each with an id and fields',
  schema: {
    type: 'array',
    items: {
      type: 'object',
      required: ['id', 'fields'],
      properties: {
        id: TEXT,
        fields: {
          type: 'object',
          additionalProperties: { anyOf: [TEXT, { type: 'array', items: TEXT }, { type: 'null' }] },
        },
      },
    },
  },
  read(textOrRows) {
    const given = typeof textOrRows === 'string' ? parsed(textOrRows) : textOrRows;
    const isValue = (value: unknown): boolean =>
      [value ?? []].flat().every((each) => typeof each === 'string');
    const isRow = (row: ExampleRow | null): boolean =>
      typeof row?.id === 'string' &&
      row.fields?.constructor === Object &&
      Object.values(row.fields).every(isValue);
    const isList = Array.isArray(given) && given.length <= 100 && given.every(isRow);
    return isList ? given.map(({ id, fields }) => ({ id, fields })) : undefined;
  },
};

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const name = matching(
  text(
    'NAME',
    'Keep the scraper under this name; alone, run it again and mend it if the site has changed',
  ),
  /^[^\0\s](?:[^\0]{0,98}[^\0\s])?$/,
  'a name of at most 100 characters',
);

const options = {
  name,
  example: {
    ...repeated(
      'FIELD=VALUE',
      'A value as a stored page has it; give all the fields again for a second example',
      100,
    ),
    conflicts: ['examples', 'exampleRows', 'css', 'suggest'],
  },
  on: { ...text('ID', 'The page that has those values (default: looked for)'), needs: 'example' },
  examples: local({
    ...text('FILE', 'A table of examples, with an id column and a column for each field'),
    conflicts: ['exampleRows', 'css', 'suggest'],
  }),
  exampleRows: { ...exampleRows, conflicts: ['css', 'suggest'] },
  per: choice(
    ['page', 'item'],
    'A row for each page, or for each item of a list (default: as the examples suggest)',
  ),
  css: {
    ...pairs('FIELD=SELECTOR[@ATTRIBUTE]', 'Read a field by a CSS selector; may repeat', '='),
    conflicts: ['suggest'],
  },
  each: {
    ...text('SELECTOR', 'Give a row for each element that matches'),
    conflicts: ['suggest', 'per'],
  },
  suggest: flag('Find the columns of the commonest template, without examples'),
  rules: local(text('FILE', 'Write new rules to this JSON file, or else run the rules in it')),
  accept: {
    ...flag('Take the pages as they now are, forgetting values that cannot be found again'),
    needs: 'name',
  },
  ...selection,
};

async function begin(given: Input<typeof options>, context: JobContext) {
  const { example, on, examples: file, exampleRows, ...input } = given;
  const { examplesFromPairs, readExamples, scrape } = await library();
  let examples = exampleRows;
  if (example?.length) examples = examplesFromPairs(example, on);
  else if (file !== undefined) examples = await readExamples(file);
  return scrape(await context.openCorpus(), { ...input, examples, ...context.task });
}

export const scrapeJob = defineJob({
  name: 'scrape',
  summary: 'Take fields from stored pages, by example or by selector',
  work: 'analysis',
  route: 'POST /scrape',
  options,
  run: begin,
  async page(input, context) {
    const rows = await begin(input, context);
    return { ...(await takePage(rows, input)), summary: rows.summary() };
  },
});

export const scrapeCsvJob = defineJob({
  name: 'scrape-csv',
  summary: 'Take fields from stored pages, and give all the rows as CSV',
  work: 'analysis',
  route: 'POST /scrape/csv',
  options,
  async run(input, context) {
    const rows = await begin(input, context);
    let csv = '';
    for await (const line of (await library()).scrapedCsv(rows, rows.columns)) csv += line;
    return { csv, summary: rows.summary() };
  },
});

export const structuredJob = defineListJob({
  name: 'scrape-structured',
  summary: 'Give the JSON-LD, microdata and Open Graph of each page',
  readOnly: true,
  work: 'analysis',
  route: 'POST /scrape/structured',
  options: selection,
  run: calling(library, 'scrapeStructured'),
});

export const tablesJob = defineListJob({
  name: 'scrape-tables',
  summary: 'Give the rows of each table, from PDF and Office files too',
  readOnly: true,
  work: 'analysis',
  route: 'POST /scrape/tables',
  options: selection,
  run: calling(library, 'scrapeTables'),
});

export const scrapersJob = defineListJob({
  name: 'scrapers',
  summary: 'List the saved scrapers',
  work: 'read',
  route: 'GET /scrapers',
  options: {},
  run: async (_, context) => (await library()).listScrapers(await context.openCorpus()),
});

export const forgetScraperJob = defineJob({
  name: 'scrapers-forget',
  summary: 'Delete a saved scraper, and what it remembers',
  work: 'write',
  route: 'DELETE /scrapers',
  options: { name: required({ ...name, help: 'Its name' }) },
  async run({ name }, context) {
    await (await library()).forgetScraper(await context.openCorpus(), name);
    return { name };
  },
});
