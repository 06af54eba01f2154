import { parseResponse } from './http-response.js';
import { LARGEST_BLOCK, readRecords, type WarcRecord, type WarcSource } from './records.js';

/** A page or a file, as a crawler received it. */
export interface Capture {
  readonly outcome: 'captured';
  /** Such as `site.warc, record 3`. */
  readonly place: string;
  /** Without its fragment. */
  readonly url: string;
  /** The declared content type, with its parameters. */
  readonly type?: string;
  /** Without its transfer and content codings. */
  readonly body: Buffer;
  /** Whether the crawler stopped before the body's end. */
  readonly truncated: boolean;
}

export interface MissedCapture {
  /** A redirect or an error page is `skipped`; a record that cannot be read has `failed`. */
  readonly outcome: 'skipped' | 'failed';
  readonly place: string;
  readonly url: string;
  /** Complete: it names the record and the URL. */
  readonly message: string;
}

/** The other types (request, revisit, metadata, warcinfo) describe a capture and are no page. */
const CONTENT_TYPES = new Set(['response', 'resource', 'conversion']);
/** Crawlers also archive their DNS look-ups, their own logs and the rules that they obeyed. */
const BOOKKEEPING = /^(?:dns|metadata|urn|whois):|^https?:\/\/[^/]+\/robots\.txt$/i;
const PAGE_STATUSES = new Set([200, 201, 203]);

/**
 * Streams what a crawl captured, in the file's order. One URL may come several times.
 *
 * @param name What messages call the file.
 * @throws {WarcError} `malformed-file`, after the captures before the fault.
 */
export async function* readCaptures(
  source: WarcSource,
  name?: string,
): AsyncGenerator<Capture | MissedCapture> {
  for await (const record of readRecords(source, name)) {
    const url = urlOf(record);
    const hasContent = CONTENT_TYPES.has(record.headers.get('warc-type') ?? '');
    if (hasContent && !BOOKKEEPING.test(url)) yield captureOf(record, url);
  }
}

/** WARC 1.0 put the URL in angle brackets. */
function urlOf({ headers }: WarcRecord): string {
  const target = (headers.get('warc-target-uri') ?? '').replace(/^<(.*)>$/, '$1');
  const isWeb = /^https?:/i.test(target) && URL.canParse(target);
  // A fragment that starts with `/` or `!` is the route of a rendered page.
  return isWeb ? new URL(target).href.replace(/^([^#]*)#(?![/!]).*/, '$1') : target;
}

function captureOf({ place, headers, block }: WarcRecord, url: string): Capture | MissedCapture {
  const missed = (outcome: MissedCapture['outcome'], cause: string): MissedCapture => {
    return { outcome, place, url, message: `${place}: ${url || 'it'} ${cause}.` };
  };
  if (url === '') return missed('failed', 'has no WARC-Target-URI');
  if (!block) return missed('failed', `is larger than ${LARGEST_BLOCK} bytes`);
  const response =
    headers.get('warc-type') === 'response' && url.startsWith('http')
      ? parseResponse(block)
      : { status: 200, type: headers.get('content-type'), body: block };
  if (typeof response === 'string') return missed('failed', `is ${response}`);
  const { status, type, body } = response;
  if (!PAGE_STATUSES.has(status)) return missed('skipped', `answered ${status}`);
  return { outcome: 'captured', place, url, type, body, truncated: headers.has('warc-truncated') };
}
