import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { ExtractError } from '@weblode/extract-core';
import { prepare } from '../ingest/prepare.js';
import { type Bytes, nameOf, problemReporter, type Row, readTable } from '../tables/index.js';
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
    const content = contentOf(row);
    if (id === null) report('rejected', row.line, 'no id.');
    else if (content === null) report('rejected', row.line, 'no text or html.');
    else {
      if (count === 1 && !hasIds)
        report('notice', row.line, `no id column, so ids are like ${id}.`);
      try {
        const document = await documentOf(content, row);
        const label = file.label ?? nameOf(row.fields.label)?.normalize('NFC');
        const baseUrl = [nameOf(row.fields.url) ?? '', id].find((url) => URL.canParse(url));
        const prepared = prepare(document, { id, label, baseUrl });
        yield { place: `${path}, line ${row.line}`, prepared };
      } catch (error) {
        if (!(error instanceof ExtractError)) throw error;
        report('rejected', row.line, error.message);
      }
    }
  }
  if (count === 0) file.report('warning', `${path} holds no records.`);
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
