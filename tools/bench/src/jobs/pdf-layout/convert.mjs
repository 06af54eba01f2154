// Prints the Markdown of each PDF that is named.
import { readFileSync } from 'node:fs';
import { formatDocument, readDocument } from '@weblode/extract-core';
import { pdfParsers } from '@weblode/extract-pdf';

for (const path of process.argv.slice(2)) {
  const options = { parsers: pdfParsers, language: false };
  const document = await readDocument({ content: readFileSync(path) }, options);
  process.stdout.write(formatDocument(document, 'markdown'));
}
