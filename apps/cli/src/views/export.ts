import {
  DOCUMENT_COLUMNS,
  type ExportedDocument,
  type ExportOptions,
  exportDocuments,
  exportPassages,
  exportToFolder,
  exportToTable,
  renderDocument,
  type TableOptions,
} from '@weblode/corpus';
import type { Context } from '../context.js';
import type { Column } from '../terminal/table.js';
import { counted } from '../terminal/text.js';
import { printTexts } from '../terminal/texts.js';
import { renderPassage } from './search.js';

const FIELDS = Object.keys(DOCUMENT_COLUMNS) as (keyof ExportedDocument)[];

type Destinations = Partial<Record<'out' | 'parquet' | 'jsonl', string>>;

const COLUMNS: Column<ExportedDocument>[] = [
  { heading: 'id', value: (row) => row.id },
  { heading: 'title', value: (row) => row.title, maxWidth: 40 },
  { heading: 'type', value: (row) => row.mime, maxWidth: 24 },
  { heading: 'language', value: (row) => row.language },
  { heading: 'label', value: (row) => row.label },
  { heading: 'category', value: (row) => row.category },
];

/** Writes a file or a folder if given one, else texts as `extract` does if given a form, else rows. */
export async function printExport(
  { out, parquet, jsonl, ...options }: TableOptions & Destinations,
  context: Context,
): Promise<void> {
  const corpus = await context.openCorpus();
  const isRendered = options.to !== undefined || options.main;
  const isTable = context.format === 'table';
  function onDocument({ id, warnings }: Pick<ExportedDocument, 'id' | 'warnings'>): void {
    for (const { message } of warnings) context.warn(`${id}: ${message}`);
  }
  async function* rows(asked: ExportOptions): AsyncGenerator<ExportedDocument> {
    for await (const row of exportDocuments(corpus, asked)) {
      onDocument(row);
      yield row;
    }
  }
  const { where, not } = options;
  async function* texts(): Parameters<typeof printTexts>[0] {
    for await (const { id } of rows({ where, not })) {
      yield { item: { source: id }, pieces: renderDocument(corpus, id, options) };
    }
  }

  const file = parquet ?? jsonl;
  if (file !== undefined) {
    const format = file === parquet ? 'parquet' : 'jsonl';
    const count = await exportToTable(corpus, file, { ...options, format, signal: context.signal });
    context.note(`Wrote ${counted(count, options.passages ? 'passage' : 'document')} to ${file}.`);
  } else if (options.passages) {
    const fields = ['id', 'url', 'headings', 'text', 'hash'] as const;
    await context.print(exportPassages(corpus, options), { fields, render: renderPassage });
  } else if (out !== undefined) {
    const settings = { ...options, ...context.task, json: !isTable, onDocument };
    context.note(
      `Wrote ${counted(await exportToFolder(corpus, out, settings), 'file')} into ${out}.`,
    );
  } else if (isRendered && isTable) {
    await printTexts(texts(), (await corpus.store.documents.count({ where, not })) > 1, context);
  } else {
    const fields = isRendered ? [...FIELDS, 'embedded' as const] : FIELDS;
    await context.print(rows(options), { fields, columns: COLUMNS });
  }
}
