import type { CrawlResponse } from '@weblode/crawler';

/** The body has been unpacked; the rest would have the browser make connections of its own. */
const DROPPED = /^(?:content-(?:encoding|length)|transfer-encoding|link|alt-svc|nel|report.*)$/;
/** What is not listed is denied: pop-ups, downloads, dialogs, plugins and other programs' schemes. */
const SANDBOX = 'sandbox allow-scripts allow-same-origin allow-forms';

interface Fulfilment {
  readonly responseCode: number;
  readonly responsePhrase: string;
  readonly responseHeaders: { name: string; value: string }[];
  readonly body: string;
}

/** A response, as the DevTools command `Fetch.fulfillRequest` takes it. */
export function fulfilmentOf({ status, headers, body }: CrawlResponse, type: string): Fulfilment {
  const responseHeaders = Object.entries(headers)
    .filter(([name]) => !DROPPED.test(name))
    .flatMap(([name, values = []]) => [values].flat().map((value) => ({ name, value })))
    // Such a cookie stays with the crawler, which adds it to each request.
    .filter(({ name, value }) => name !== 'set-cookie' || !/;\s*httponly/i.test(value));
  if (type === 'Document')
    responseHeaders.push({ name: 'content-security-policy', value: SANDBOX });
  const encoded = Buffer.from(body.buffer, body.byteOffset, body.length).toString('base64');
  return { responseCode: status, responsePhrase: 'OK', responseHeaders, body: encoded };
}
