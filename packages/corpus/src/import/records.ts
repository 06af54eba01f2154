import { hash } from 'node:crypto';
import { resolve } from 'node:path';
import type { Metadata, Warning } from '@weblode/extract-core';
import {
  type Bytes,
  nameOf,
  plainName,
  problemReporter,
  type Row,
  readTable,
  type Schema,
} from '@weblode/records';
import type { Arrival } from '../ingest/pack.js';
import type { Item, SourceFile } from '../ingest/store-all.js';
import type { PackOptions } from '../ingest/tasks.js';

type Field = 'id' | 'url' | 'text' | 'html' | 'label' | 'title';

const RECORDS: Schema<Field> = {
  headings: {
    id: ['id', 'docid', 'documentid'],
    url: ['url', 'uri'],
    text: ['text', 'content', 'contents', 'body', '本文'],
    html: ['html'],
    label: ['label', 'ラベル'],
    title: ['title', 'タイトル'],
  },
  required: [['text', 'html']],
  example: 'id,text,label',
};

/** What `export` writes about a document that its text alone cannot give back. */
const EXPORTED_COLUMNS: readonly string[] =
  'author published mime language links charset warnings state storedAt hash'.split(' ');

/** Reads each row of a table as a document. */
export async function* readRecords(bytes: Bytes, file: SourceFile): AsyncGenerator<Item> {
  const { path } = file;
  const report = problemReporter(path, ({ kind, message }) =>
    file.report(kind === 'rejected' ? 'failed' : 'warning', message),
  );
  let count = 0;
  let hasIds: boolean | undefined;
  for await (const row of readTable(path, RECORDS, report, bytes)) {
    count++;
    hasIds ??= 'id' in row.fields || 'url' in row.fields;
    const given = nameOf(row.fields.id) ?? nameOf(row.fields.url);
    const id = given ?? (hasIds ? null : madeUpId(row, path, count));
    if (count === 1 && !hasIds) report('notice', row.line, `no id column, so ids are like ${id}.`);
    if (file.label === undefined && hasManyLabels(row)) {
      report('notice', row.line, 'a label is one name, so this list or object was left out.');
    }
    const arrival = id === null ? 'no id.' : arrivalOf(row, id, file);
    if (typeof arrival === 'string') report('rejected', row.line, arrival);
    else yield { ...arrival, file, place: `${path}, line ${row.line}` };
  }
  if (count === 0) file.report('warning', `${path} holds no records.`);
}

/** The document, or why there is none. */
function arrivalOf(row: Row<Field>, id: string, file: SourceFile): Arrival | string {
  const content = contentOf(row);
  if (content === null) return 'no text or html.';
  const written = nameOf(row.fields.label);
  const label = file.label ?? (written === null ? undefined : plainName(written));
  const baseUrl = [nameOf(row.fields.url) ?? '', id].find((url) => URL.canParse(url));
  const facts = exportedFactsOf(row);
  const others = row.others.filter(([heading]) => !facts || !EXPORTED_COLUMNS.includes(heading));
  // An export's title is the headline, which its metadata need not hold.
  const fields = facts ? { ...row.fields, title: undefined } : row.fields;
  const options = {
    origin: { id, label, baseUrl },
    mime: content.mime,
    metadata: metadataOf({ ...row, fields, others }),
    facts: facts && { ...facts, title: nameOf(row.fields.title) ?? undefined },
  };
  return { task: 'packRecord', input: Buffer.from(content.source), options, brief: true };
}

function hasManyLabels({ fields: { label } }: Row<Field>): boolean {
  return typeof label === 'object' && label !== null;
}

/** Standard input has no name, and numbering alone would make one run overwrite another. */
function madeUpId(row: Row<Field>, path: string, count: number): string {
  if (path !== '-') return `${resolve(path)}#${count}`;
  return `${hash('sha256', JSON.stringify(row.fields)).slice(0, 12)}#${count}`;
}

/** An empty text is a document too; a missing one is not. */
function contentOf({
  fields: { html, text },
}: Row<Field>): { mime: string; source: string } | null {
  if (typeof html === 'string' && html.trim() !== '') return { mime: 'text/html', source: html };
  const plain = text ?? html;
  const isText = typeof plain === 'string' || typeof plain === 'number';
  return isText ? { mime: 'text/plain', source: String(plain) } : null;
}

/** The other columns are kept, and so is the `metadata` object that an export writes. */
function metadataOf({ fields, others }: Row<Field>): Metadata {
  const columns = others.flatMap(([heading, value]) => {
    const nested = heading === 'metadata' ? structureOf(value) : null;
    return nested && !Array.isArray(nested) ? Object.entries(nested) : [[heading, value] as const];
  });
  const entries = [...columns, ['url', fields.url], ['dc:title', nameOf(fields.title)]]
    .filter(([, value]) => (value ?? '') !== '')
    .map(([key, value]) => [key, Array.isArray(value) ? value.map(asText) : asText(value)]);
  return Object.fromEntries(entries);
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Null unless the row has the columns of an export: in other tables they may mean anything. */
function exportedFactsOf({ others }: Pick<Row<string>, 'others'>): PackOptions['facts'] {
  const { author, published, mime, language, links, metadata, charset, warnings, state } =
    Object.fromEntries(others);
  if (typeof mime !== 'string' || !mime.includes('/') || !structureOf(metadata)) return null;
  const urls = structureOf(links);
  if (!Array.isArray(urls) || urls.some((url) => typeof url !== 'string')) return null;
  return {
    author: nameOf(author) ?? undefined,
    published: nameOf(published) ?? undefined,
    mime,
    language: typeof language === 'string' && language ? language : null,
    links: urls,
    charset: typeof charset === 'string' && charset ? charset : null,
    warnings: [structureOf(warnings)].flat().filter(isWarning),
    ...(state === 'gone' && { condition: state }),
  };
}

function isWarning(value: Partial<Warning> | null): value is Warning {
  return typeof value?.code === 'string' && typeof value.message === 'string';
}

/** An object or a list, which CSV holds as JSON. */
function structureOf(value: unknown): object | null {
  try {
    const parsed: unknown = typeof value === 'string' ? JSON.parse(value) : value;
    return typeof parsed === 'object' ? parsed : null;
  } catch {
    return null;
  }
}
