import { formatDocument, readDocument } from '@weblode/extract-core';
import { fuzz } from '@weblode/test-support/fuzz';
import { buildZip } from '@weblode/test-support/zip';
import { officeParsers } from '../src/index.js';

export type Parts = Record<string, string | Uint8Array>;

/** Reads a file, and adds its body as XHTML without the white space that lays it out. */
export async function readOffice(file: string | Uint8Array | Parts, options = {}) {
  const isBytes = typeof file === 'string' || file instanceof Uint8Array;
  const content = isBytes ? Buffer.from(file) : buildZip(file);
  const document = await readDocument(
    { content },
    { parsers: officeParsers, language: false, ...options },
  );
  const xhtml = formatDocument(document, 'xhtml', { embedded: false });
  const body = xhtml
    .replace(/^.*<body>|<\/body>.*$|\n|(?<=<\/td>)\t/gs, '')
    .replaceAll('<br />', '<br/>');
  return { ...document, body };
}

/** Damages the archive, then each part inside a sound archive, where no checksum stops the parser. */
export async function fuzzPackage(parts: Parts) {
  const { mime } = await readOffice(parts);
  await fuzz([buildZip(parts)], (bytes) => readOffice(bytes, { mime }), { runs: 30 });
  for (const [name, content] of Object.entries(parts)) {
    await fuzz(
      [Buffer.from(content)],
      (bytes) => readOffice({ ...parts, [name]: bytes }, { mime }),
      { runs: 15 },
    );
  }
}
