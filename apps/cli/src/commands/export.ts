import type { ExportedDocument, ExportOptions, TableOptions } from '@weblode/corpus';
import { exportJob, filtersJob, text } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';
import type { Context, NamedText } from '../context.js';
import type { Columns } from '../terminal/rows.js';
import { counted, formatCount, printable } from '../terminal/text.js';
import { renderPassage } from './documents.js';

type Destinations = Partial<Record<'out' | 'parquet' | 'jsonl', string>>;

const COLUMNS: Columns<ExportedDocument> = [
  'id',
  { heading: 'title', value: (row) => row.title, maxWidth: 40 },
  { heading: 'type', value: (row) => row.mime, maxWidth: 24 },
  'language',
  'label',
  'category',
];

export const exportCommand = defineCommand({
  ...exportJob,
  options: {
    ...exportJob.options,
    out: { ...text('DIR', 'Write a file for each document there'), conflicts: ['passages'] },
    parquet: { ...text('FILE', 'Write a Parquet file'), conflicts: ['out', 'jsonl'] },
    jsonl: {
      ...text('FILE', 'Write JSON Lines with one type for each column'),
      conflicts: ['out'],
    },
  },
  examples: [
    'weblode export --where lang:ja --json > japanese.jsonl',
    'weblode export --to markdown --main --where since:7d --out pages',
    'weblode export --main --where words:100.. --parquet pages.parquet',
    'weblode export --passages --where since:1d --json',
  ],
  async run(input, context) {
    await printExport(input, context);
    const { documents, kept, filters } = await filtersJob.run(input, context);
    if (filters.length === 0) return;
    context.note(`Kept ${formatCount(kept)} of ${counted(documents, 'document')}.`);
    for (const { kind, selector, dropped } of filters) {
      const count = formatCount(dropped).padStart(formatCount(documents).length);
      context.note(`  ${count} dropped by --${kind} ${printable(selector)}`);
    }
  },
});

/** Writes a file or a folder if given one, else texts as `extract` does if given a form, else rows. */
async function printExport(
  { out, parquet, jsonl, ...options }: TableOptions & Destinations,
  context: Context,
): Promise<void> {
  const library = await import('@weblode/corpus');
  const corpus = await context.openCorpus();
  const isRendered = options.to !== undefined || options.main;
  const isTable = context.format === 'table';
  function onDocument({ id, warnings }: Pick<ExportedDocument, 'id' | 'warnings'>): void {
    for (const { message } of warnings) context.warn(`${id}: ${message}`);
  }
  async function* rows(asked: ExportOptions): AsyncGenerator<ExportedDocument> {
    for await (const row of library.exportDocuments(corpus, asked)) {
      onDocument(row);
      yield row;
    }
  }
  const { where, not } = options;
  async function* texts(): AsyncGenerator<NamedText> {
    for await (const { id } of rows({ where, not })) {
      yield { source: id, pieces: library.renderDocument(corpus, id, options) };
    }
  }

  const file = parquet ?? jsonl;
  if (file !== undefined) {
    const format = file === parquet ? 'parquet' : 'jsonl';
    const count = await library.exportToTable(corpus, file, {
      ...options,
      format,
      signal: context.signal,
    });
    context.note(`Wrote ${counted(count, options.passages ? 'passage' : 'document')} to ${file}.`);
  } else if (options.passages) {
    const fields = ['id', 'url', 'headings', 'text', 'hash'] as const;
    await context.print(library.exportPassages(corpus, options), { fields, render: renderPassage });
  } else if (out !== undefined) {
    const settings = { ...options, ...context.task, json: !isTable, onDocument };
    const count = await library.exportToFolder(corpus, out, settings);
    context.note(`Wrote ${counted(count, 'file')} into ${out}.`);
  } else if (isRendered && isTable) {
    await context.printTexts(texts(), (await corpus.store.documents.count({ where, not })) > 1);
  } else {
    const fields = Object.keys(library.DOCUMENT_COLUMNS) as (keyof ExportedDocument)[];
    if (isRendered) fields.push('embedded');
    await context.print(rows(options), { fields, columns: COLUMNS });
  }
}
