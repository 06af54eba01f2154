import type { Bytes } from '@weblode/records';
import { readCaptures } from '@weblode/warc';
import type { ImportedFile, Item } from './item.js';

/** Reads each successful capture of a WARC file as a document, with its URL as the id. */
export async function* readArchive(
  bytes: Bytes,
  { path, label, report }: ImportedFile,
): AsyncGenerator<Item> {
  for await (const capture of readCaptures(bytes, path)) {
    if (capture.outcome !== 'captured') {
      report(capture.outcome, capture.message);
      continue;
    }
    const { place, url: id, type, body, truncated } = capture;
    const origin = {
      id,
      label,
      condition: truncated ? 'cut-short' : 'whole',
      baseUrl: id,
    } as const;
    const options = { name: id, type, origin };
    yield { place: `${place}: ${id}`, task: 'packFile', input: body, options };
  }
}
