import { formatDocument, readDocument } from '@weblode/extract-core';
import { join, u16, u32 } from '@weblode/test-support/bytes';
import { fuzz } from '@weblode/test-support/fuzz';
import { writeCompoundFile } from '@weblode/test-support/ole2';
import { officeParsers } from '../../src/index.js';

/** Reads bytes, or a compound file made of the given streams. */
export function read(file, options = {}) {
  const content = file instanceof Uint8Array ? file : writeCompoundFile(file);
  return readDocument({ content }, { parsers: officeParsers, language: false, ...options });
}

/** The body's XHTML without the white space between blocks and cells. */
export function markupOf(document) {
  const xhtml = formatDocument(document, 'xhtml', { embedded: false });
  return /<body>(.*)<\/body>/s
    .exec(xhtml)[1]
    .replace(/[\n\t]/g, '')
    .replaceAll(' />', '/>');
}

/** Mutates one stream at a time, so that every mutant gets past the container. */
export async function fuzzStreams(streams, options = {}) {
  for (const [name, bytes] of Object.entries(streams)) {
    if (bytes instanceof Uint8Array)
      await fuzz([bytes], (mutant) => read({ ...streams, [name]: mutant }, options));
  }
}

export function atom(type, body, instance = 0, version = 0) {
  const bytes = join(body);
  return join(u16((instance << 4) | version, type), u32(bytes.length), bytes);
}

export const container = (type, children, instance = 0) => atom(type, children, instance, 0xf);

export const PNG = join(
  '\x89PNG\r\n\x1a\n',
  '\0\0\0\rIHDR',
  '\0\0\0\x01\0\0\0\x01\x08\0\0\0\0',
  '\0\0\0\0',
);
export const PICTURE = atom(0xf01e, [Buffer.alloc(17), PNG], 0x6e0);
