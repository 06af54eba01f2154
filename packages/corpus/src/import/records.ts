import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { ExtractError } from '@weblode/extract-core';
import {
  type Bytes,
  nameOf,
  plainName,
  problemReporter,
  type Row,
  readTable,
} from '@weblode/records';
import { type Prepared, prepare } from '../ingest/prepare.js';
import { exportedFactsOf } from './exported.js';
import type { ImportedFile, Item } from './item.js';
import { contentOf, documentOf, type Field, RECORDS } from './record.js';

/** Reads each row of a table as a document. */
export async function* readRecords(bytes: Bytes, file: ImportedFile): AsyncGenerator<Item> {
  const { path } = file;
  const report = problemReporter(path, ({ kind, message }) =>
    file.report(kind === 'rejected' ? 'failed' : 'warning', message),
  );
  let count = 0;
  let hasIds: boolean | undefined;
  for await (const row of readTable(path, RECORDS, report, bytes)) {
    count++;
    hasIds ??= 'id' in row.fields || 'url' in row.fields;
    const id = givenId(row) ?? (hasIds ? null : madeUpId(row, path, count));
    if (count === 1 && !hasIds) report('notice', row.line, `no id column, so ids are like ${id}.`);
    if (file.label === undefined && hasManyLabels(row)) {
      report('notice', row.line, 'a label is one name, so this list or object was left out.');
    }
    const prepared = id === null ? 'no id.' : await prepareRow(row, id, file);
    if (typeof prepared === 'string') report('rejected', row.line, prepared);
    else yield { place: `${path}, line ${row.line}`, prepared };
  }
  if (count === 0) file.report('warning', `${path} holds no records.`);
}

/** The document, or why there is none. */
async function prepareRow(
  row: Row<Field>,
  id: string,
  file: ImportedFile,
): Promise<Prepared | string> {
  const content = contentOf(row);
  if (content === null) return 'no text or html.';
  const written = nameOf(row.fields.label);
  const label = file.label ?? (written === null ? undefined : plainName(written));
  const baseUrl = [nameOf(row.fields.url) ?? '', id].find((url) => URL.canParse(url));
  const facts = exportedFactsOf(row);
  try {
    const document = await documentOf(content, row, facts);
    return prepare(document, { id, label, baseUrl, targets: facts?.links });
  } catch (error) {
    if (error instanceof ExtractError) return error.message;
    throw error;
  }
}

function hasManyLabels({ fields: { label } }: Row<Field>): boolean {
  return typeof label === 'object' && label !== null;
}

function givenId({ fields }: Row<Field>): string | null {
  return nameOf(fields.id) ?? nameOf(fields.url);
}

/** Standard input has no name, and numbering alone would make one run overwrite another. */
function madeUpId(row: Row<Field>, path: string, count: number): string {
  if (path !== '-') return `${resolve(path)}#${count}`;
  const digest = createHash('sha256').update(JSON.stringify(row.fields)).digest('hex');
  return `${digest.slice(0, 12)}#${count}`;
}
