import { ExtractError, type ExtractorPool } from '@weblode/extractors';
import { prepare } from '../ingest/prepare.js';
import { type Bytes, parseUrl } from '../tables/index.js';
import { parseResponse } from './http-response.js';
import type { ImportedFile, Item } from './item.js';
import { LARGEST_BLOCK, readWarcRecords, type WarcRecord } from './warc-records.js';

/** The other types (request, revisit, metadata, warcinfo) describe a capture and are no page. */
const CONTENT_TYPES = new Set(['response', 'resource', 'conversion']);
/** Crawlers also archive their DNS look-ups, their own logs and the rules that they obeyed. */
const BOOKKEEPING = /^(?:dns|metadata|urn|whois):|^<?https?:\/\/[^/]+\/robots\.txt>?$/i;

type Payload = { body: Buffer; type?: string } | { outcome: 'failed' | 'skipped'; cause: string };

/** Reads each successful capture of a WARC file as a document, with its URL as the id. */
export async function* readArchive(
  bytes: Bytes,
  { path, label, signal, report }: ImportedFile,
  extractor: ExtractorPool,
): AsyncGenerator<Item> {
  for await (const record of readWarcRecords(bytes, path)) {
    signal?.throwIfAborted();
    const { place, headers } = record;
    const target = headers.get('warc-target-uri') ?? '';
    if (!CONTENT_TYPES.has(headers.get('warc-type') ?? '') || BOOKKEEPING.test(target)) continue;
    const id = parseUrl(target) ?? target;
    const payload = payloadOf(record, id);
    if ('cause' in payload) {
      report(payload.outcome, `${place}: ${id} ${payload.cause}.`);
      continue;
    }
    try {
      const document = await extractor.extract(payload.body, {
        name: id,
        type: payload.type,
        signal,
      });
      for (const { message } of document.warnings) report('warning', `${place}: ${id}: ${message}`);
      const condition = headers.has('warc-truncated') ? 'cut-short' : 'whole';
      yield { place, prepared: prepare(document, { id, label, condition, baseUrl: id }) };
    } catch (error) {
      if (!(error instanceof ExtractError)) throw error;
      const outcome = error.code === 'unsupported-type' ? 'skipped' : 'failed';
      report(outcome, `${place}: ${id}: ${error.message}`);
    }
  }
}

function payloadOf({ headers, block }: WarcRecord, id: string): Payload {
  if (id === '') return { outcome: 'failed', cause: 'has no WARC-Target-URI' };
  if (!block) return { outcome: 'failed', cause: `is larger than ${LARGEST_BLOCK} bytes` };
  if (headers.get('warc-type') !== 'response' || !id.startsWith('http')) {
    return { body: block, type: headers.get('content-type') };
  }
  const response = parseResponse(block);
  if (typeof response === 'string') return { outcome: 'failed', cause: `is ${response}` };
  const isPage = response.status === 200 || response.status === 201 || response.status === 203;
  return isPage ? response : { outcome: 'skipped', cause: `answered ${response.status}` };
}
