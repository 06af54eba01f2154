import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import {
  type Bytes,
  nameOf,
  plainName,
  problemReporter,
  type Row,
  readTable,
} from '@weblode/records';
import type { Arrival } from '../ingest/pack.js';
import type { Item, SourceFile } from '../ingest/store-all.js';
import {
  contentOf,
  EXPORTED_COLUMNS,
  exportedFactsOf,
  type Field,
  metadataOf,
  RECORDS,
} from './record.js';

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
    const id = givenId(row) ?? (hasIds ? null : madeUpId(row, path, count));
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

function givenId({ fields }: Row<Field>): string | null {
  return nameOf(fields.id) ?? nameOf(fields.url);
}

/** Standard input has no name, and numbering alone would make one run overwrite another. */
function madeUpId(row: Row<Field>, path: string, count: number): string {
  if (path !== '-') return `${resolve(path)}#${count}`;
  const digest = createHash('sha256').update(JSON.stringify(row.fields)).digest('hex');
  return `${digest.slice(0, 12)}#${count}`;
}
