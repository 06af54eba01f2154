import { ExtractError, type ExtractorPool } from '@weblode/extractors';
import type { Bytes } from '@weblode/records';
import { readCaptures } from '@weblode/warc';
import { prepare } from '../ingest/prepare.js';
import type { ImportedFile, Item } from './item.js';

/** Reads each successful capture of a WARC file as a document, with its URL as the id. */
export async function* readArchive(
  bytes: Bytes,
  { path, label, signal, report }: ImportedFile,
  extractor: ExtractorPool,
): AsyncGenerator<Item> {
  for await (const capture of readCaptures(bytes, path)) {
    signal?.throwIfAborted();
    if (capture.outcome !== 'captured') {
      report(capture.outcome, capture.message);
      continue;
    }
    const { place, url: id, type, body, truncated } = capture;
    try {
      const document = await extractor.extract(body, { name: id, type, signal });
      for (const { message } of document.warnings) report('warning', `${place}: ${id}: ${message}`);
      const condition = truncated ? 'cut-short' : 'whole';
      yield { place, prepared: prepare(document, { id, label, condition, baseUrl: id }) };
    } catch (error) {
      if (!(error instanceof ExtractError)) throw error;
      const outcome = error.code === 'unsupported-type' ? 'skipped' : 'failed';
      report(outcome, `${place}: ${id}: ${error.message}`);
    }
  }
}
