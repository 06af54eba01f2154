import type { CookieJar } from 'tough-cookie';
import type { Dispatcher } from 'undici';
import { ACCEPTED_ENCODINGS, decompress } from './decompress.js';
import type { Fetcher, FetchRequest, FetchResponse } from './fetcher.js';
import { assertPublic, lookUpPublic } from './private-addresses.js';

export interface HttpOptions {
  /** Refuse private, loopback and link-local addresses. Default false. */
  readonly refusePrivate?: boolean;
  /** Certificates to trust, in PEM, in place of Node's own. */
  readonly ca?: string;
  /** Where to read `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`. Default `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

interface Proxies {
  readonly httpProxy: string;
  readonly httpsProxy: string;
  readonly noProxy: string;
}

/**
 * The fetcher that a crawl uses unless it is given another. It keeps connections alive, keeps
 * cookies in memory, undoes gzip, deflate and brotli, and goes through the environment's proxy.
 * Idle connections close by themselves and do not keep the process running.
 */
export function createHttpFetcher(options: HttpOptions = {}): Fetcher {
  const proxies = proxiesOf(options.env ?? process.env);
  let dispatcher: Promise<Dispatcher> | undefined;
  let jar: Promise<CookieJar> | undefined;

  return async ({ url, headers, signal }: FetchRequest): Promise<FetchResponse> => {
    const { origin, hostname, href } = new URL(url);
    if (options.refusePrivate) await assertPublic(hostname, { resolve: proxies !== null });
    dispatcher ??= createDispatcher(options, proxies);
    const cookie = [headers.cookie, (await jar)?.getCookieStringSync(url)]
      .filter(Boolean)
      .join('; ');
    const response = await (await dispatcher).request({
      method: 'GET',
      origin,
      path: href.slice(origin.length),
      headers: { 'accept-encoding': ACCEPTED_ENCODINGS, ...headers, ...(cookie && { cookie }) },
      signal,
    });
    // Aborting a body that nobody reads is not a fault.
    response.body.on('error', () => {});
    for (const line of [response.headers['set-cookie'] ?? []].flat()) {
      jar ??= import('tough-cookie').then(({ CookieJar }) => new CookieJar());
      (await jar).setCookieSync(line, url, { ignoreError: true });
    }
    const body = decompress(response.body, String(response.headers['content-encoding'] ?? ''));
    return { status: response.statusCode, headers: response.headers, body };
  };
}

function proxiesOf(env: NonNullable<HttpOptions['env']>): Proxies | null {
  const read = (name: string): string => env[name] || env[name.toUpperCase()] || '';
  const address = (value: string): string => (/^$|:\/\//.test(value) ? value : `http://${value}`);
  const [httpProxy, httpsProxy] = [address(read('http_proxy')), address(read('https_proxy'))];
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy, noProxy: read('no_proxy') } : null;
}

async function createDispatcher(
  { refusePrivate, ca }: HttpOptions,
  proxies: Proxies | null,
): Promise<Dispatcher> {
  const { Agent, EnvHttpProxyAgent } = await import('undici');
  const options = {
    connect: { ca, ...(refusePrivate && { lookup: lookUpPublic }) },
    // The crawler's one time limit covers the whole exchange.
    headersTimeout: 0,
    bodyTimeout: 0,
    maxHeaderSize: 64 * 1024,
  };
  if (!proxies) return new Agent(options);
  // Most proxies allow CONNECT only to port 443, so plain HTTP is forwarded and not tunnelled.
  return new EnvHttpProxyAgent({ ...options, ...proxies, proxyTunnel: false, requestTls: { ca } });
}
