import {
  flag,
  forgetScraperJob,
  scrapeJob,
  scrapersJob,
  structuredJob,
  tablesJob,
} from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';
import { UsageError } from '../failure.js';

type Library = typeof import('@weblode/corpus/scrape');

/** The options that make or change rules. */
const RULES = Object.keys(scrapeJob.options).filter((name) => !/^(?:name|where|not)$/.test(name));

const MOST_CSV_COLUMNS = 2000;

const shown = (value: ScrapedRow['fields'][string]): string =>
  [value ?? []].flat().join('; ').replace(/\s+/g, ' ');
const brief = (text: string): string => (text.length > 60 ? `${text.slice(0, 59)}…` : text);

export const scrapeCommand = defineCommand({
  ...scrapeJob,
  options: {
    ...scrapeJob.options,
    structured: { ...flag(structuredJob.summary), conflicts: ['name', 'tables', ...RULES] },
    tables: { ...flag(tablesJob.summary), conflicts: ['name', ...RULES] },
    list: { ...flag(scrapersJob.summary), conflicts: ['name', 'structured', 'tables', ...RULES] },
    forget: { ...flag(forgetScraperJob.summary), needs: 'name', conflicts: RULES },
  },
  operand: 'name',
  examples: [
    "weblode scrape pots --example name='Clay pot, 9 l' --example price=12.50 --csv",
    'weblode scrape pots --csv',
    'weblode scrape --each li.product --css name=h3 --css link=a@href',
    "weblode scrape --tables --where 'url:*.pdf' --json",
  ],
  async run({ structured, tables, list, forget, ...input }, context) {
    const { name, css, suggest, rules, each, per } = input;
    const examples = input.example ?? input.examples ?? input.exampleRows;
    if (structured) return printReadyMade(() => structuredJob.run(input, context), context);
    if (tables) return printReadyMade(() => tablesJob.run(input, context), context, ['table']);
    if (list) return printScrapers(await scrapersJob.run({}, context), context);
    if (forget && name)
      return context.conclude(await forgetScraperJob.run({ name }, context), `Deleted ${name}.`);
    if ((each ?? per) && !(examples ?? css)) {
      throw new UsageError(`--${each ? 'each' : 'per'} needs --example, --examples or --css.`);
    }
    if (!(name ?? examples ?? css ?? suggest ?? rules)) {
      throw new UsageError("Show it a value, as in --example price='12.50', or try --suggest.");
    }
    await printScrape(await scrapeJob.run(input, context), context);
  },
});

import type { SavedScraper, Scrape, ScrapedRow, ScrapeSummary } from '@weblode/corpus/scrape';
import type { Context } from '../context.js';
import { counted, formatCount, printable } from '../terminal/text.js';

async function printScrape(scrape: Scrape, context: Context): Promise<void> {
  const { describeRules, scrapedCsv } = await import('@weblode/corpus/scrape');
  if (context.format === 'csv')
    for await (const line of scrapedCsv(scrape, scrape.columns)) await context.write(line);
  else {
    const columns = scrape.columns.map((heading) => ({
      heading,
      value: ({ fields }: ScrapedRow) => shown(fields[heading]),
      maxWidth: 50,
    }));
    await context.print(scrape, { columns: [...columns, 'id'] });
  }
  const summary = scrape.summary();
  for (const line of linesOf(summary, describeRules)) context.note(printable(line));
  const failures = summary.fields.flatMap(({ failure }) => failure ?? []);
  for (const failure of failures) context.fail(failure.replace('accept the loss', 'pass --accept'));
  if (summary.rows === 0 && failures.length === 0) context.fail('No page fits the rules.');
}

function* linesOf(
  summary: ScrapeSummary,
  describeRules: Library['describeRules'],
): Generator<string> {
  const { learnedFrom, changes, rows, pages, documents, fields, each } = summary;
  if (learnedFrom.length > 0) yield `Learned from ${learnedFrom.slice(0, 3).join(', ')}.`;
  for (const { field, from, to, rewritten } of changes) {
    const form = rewritten
      ? ` "${brief(rewritten.from)}" is now written "${brief(rewritten.to)}".`
      : '';
    yield `Mended ${field}: changed ${describeRules(from)} to ${describeRules(to)}.${form}`;
  }
  yield `${counted(rows, 'row')} from ${formatCount(pages)} of ${counted(documents, 'document')}${each ? `, one for each ${each}` : ''}.`;
  for (const field of rows > 0 ? fields : []) {
    const doubtful = field.doubtful > 0 ? `; ${formatCount(field.doubtful)} to check` : '';
    const count = `${each ? `${counted(field.rows, 'row')} on ` : ''}${counted(field.pages, 'page')}`;
    yield `  ${field.name}: ${count}, by ${field.rules}${doubtful}`;
    for (const { id, value, reason } of field.doubts.slice(0, 3)) {
      yield `    ${id}: ${value === null ? 'no value,' : `"${brief(shown(value))}"`} ${brief(reason)}`;
    }
  }
}

/** For rows whose fields differ. CSV needs them all for its header, so it reads twice. */
async function printReadyMade<Row extends ScrapedRow>(
  read: () => Promise<AsyncIterable<Row>>,
  context: Context,
  extra: readonly (keyof Row & string)[] = [],
): Promise<void> {
  let count = 0;
  if (context.format === 'csv') {
    const { scrapedCsv } = await import('@weblode/corpus/scrape');
    const columns = new Set<string>();
    for await (const { fields } of await read()) {
      count++;
      for (const name of Object.keys(fields)) columns.add(name);
      if (columns.size > MOST_CSV_COLUMNS) {
        return context.fail(
          `That is over ${MOST_CSV_COLUMNS} different columns. Narrow it with --where, or use --json.`,
        );
      }
    }
    for await (const line of scrapedCsv(await read(), [...columns], extra))
      await context.write(line);
  } else {
    const render = (row: Row): string =>
      [
        [row.id, ...extra.map((name) => `${name} ${row[name]}`)].join(', '),
        ...Object.entries(row.fields).map(([name, value]) => `  ${name}: ${shown(value)}`),
      ]
        .map(printable)
        .join('\n');
    count = await context.print(await read(), { render });
  }
  context.note(`Found ${counted(count, 'row')}.`);
}

async function printScrapers(scrapers: SavedScraper[], context: Context): Promise<void> {
  const columns = (['name', 'fields', 'where'] as const).map((heading) => ({
    heading,
    value: (scraper: SavedScraper) => [scraper[heading]].flat().join(', '),
  }));
  context.note(`${counted(await context.print(scrapers, { columns }), 'scraper')} saved.`);
}
