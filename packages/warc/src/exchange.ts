// WARC 1.1 (ISO 28500:2017).
import { hash, randomUUID } from 'node:crypto';
import { STATUS_CODES } from 'node:http';

type Fields = Readonly<Record<string, string | string[] | undefined>>;

/** A GET request and its answer. */
export interface Exchange {
  readonly requestHeaders: Fields;
  readonly response: {
    readonly url: string;
    readonly status: number;
    readonly headers: Fields;
    /** Already decompressed. */
    readonly body: Uint8Array;
  };
  /** Why the body is not whole, if it is not: `too-large`, `timeout`, `connection` or another cause. */
  readonly cut?: { readonly reason: string };
  /** The body is not what the server sent, but the HTML that scripts made of it. */
  readonly rendered?: boolean;
}

/** A challenge to authenticate holds none. */
const SECRET_HEADER = /auth(?!enticate$)|cookie|token|key|secret|session|password/i;
const URL_CREDENTIALS = /(?<=^(?:https?:)?\/\/)[^/?#]*@/i;
/** The body is written decoded, so the headers that describe its encoding are set aside. */
const WIRE_HEADERS = new Set(['content-encoding', 'transfer-encoding', 'content-length']);
const TRUNCATIONS: Partial<Record<string, string>> = {
  'too-large': 'length',
  timeout: 'time',
  connection: 'disconnect',
};

export function infoRecord(): Buffer {
  const block = Buffer.from(
    lines({ software: 'Weblode', format: 'WARC File Format 1.1', robots: 'obey' }),
  );
  return record({ 'WARC-Type': 'warcinfo', 'Content-Type': 'application/warc-fields' }, block);
}

/** A response record and its request record, or the conversion record of a rendered page. */
export function exchangeRecords({ requestHeaders, response, cut, rendered }: Exchange): Buffer[] {
  const { status, headers, body } = response;
  const url = response.url.replace(URL_CREDENTIALS, '');
  if (rendered) {
    const fields = { 'WARC-Target-URI': url, 'Content-Type': 'text/html; charset=utf-8' };
    return [record({ 'WARC-Type': 'conversion', ...fields }, Buffer.from(body))];
  }
  const { host, pathname, search } = new URL(url);
  const id = newId();
  const kept = withoutSecrets(headers).map(([name, value]) => [
    WIRE_HEADERS.has(name) ? `x-crawler-${name}` : name,
    value,
  ]);
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\n${lines({ ...Object.fromEntries(kept), 'content-length': String(body.length) })}\r\n`;
  const sent = withoutSecrets(requestHeaders);
  const request = `GET ${pathname}${search} HTTP/1.1\r\n${lines({ host, ...Object.fromEntries(sent) })}\r\n`;
  return [
    record(
      {
        'WARC-Type': 'response',
        'WARC-Record-ID': id,
        'WARC-Target-URI': url,
        'WARC-Payload-Digest': digestOf(body),
        'WARC-Truncated': cut && (TRUNCATIONS[cut.reason] ?? 'unspecified'),
        'Content-Type': 'application/http; msgtype=response',
      },
      Buffer.concat([Buffer.from(head, 'latin1'), body]),
    ),
    record(
      {
        'WARC-Type': 'request',
        'WARC-Target-URI': url,
        'WARC-Concurrent-To': id,
        'Content-Type': 'application/http; msgtype=request',
      },
      Buffer.from(request, 'latin1'),
    ),
  ];
}

function withoutSecrets(headers: Fields): [string, string[]][] {
  return Object.entries(headers)
    .filter(([name]) => !SECRET_HEADER.test(name))
    .map(([name, value = []]) => [
      name.toLowerCase(),
      [value].flat().map((each) => each.replace(URL_CREDENTIALS, '')),
    ]);
}

function record(fields: Fields, block: Buffer): Buffer {
  const header = lines({
    'WARC-Record-ID': newId(),
    'WARC-Date': new Date().toISOString(),
    ...fields,
    'WARC-Block-Digest': digestOf(block),
    'Content-Length': String(block.length),
  });
  return Buffer.concat([Buffer.from(`WARC/1.1\r\n${header}\r\n`), block, Buffer.from('\r\n\r\n')]);
}

function lines(fields: Fields): string {
  return Object.entries(fields)
    .flatMap(([name, value]) =>
      [value ?? []].flat().map((each) => `${name}: ${each.replace(/[\r\n]+/g, ' ')}\r\n`),
    )
    .join('');
}

function newId(): string {
  return `<urn:uuid:${randomUUID()}>`;
}

function digestOf(bytes: Uint8Array): string {
  return `sha256:${hash('sha256', bytes)}`;
}
