import { ACCEPTED_ENCODINGS, decompress } from './decompress.js';
import { createDispatcher, type Dispatch, type DispatcherOptions } from './dispatcher.js';
import { FetchFailure } from './failure.js';
import { chain, type Fetcher, type ResponseHeaders } from './fetcher.js';
import { type AddressOptions, guardAddresses } from './steps/addresses.js';

export type HttpOptions = DispatcherOptions & Pick<AddressOptions, 'refusePrivate'>;

/**
 * The fetcher that a crawl uses unless it is given another. It keeps connections alive, undoes
 * gzip, deflate and brotli, and goes through the environment's proxy. Idle connections close by
 * themselves and do not keep the process running.
 */
export function createHttpFetcher(options: HttpOptions = {}): Fetcher {
  // Crawls that judge addresses differently must not share connections.
  const dispatchers = new WeakMap<object, Promise<Dispatch>>();
  const send: Fetcher = async (request) => {
    const { origin, href } = new URL(request.url);
    const owner = request.lookup ?? send;
    const dispatcher = dispatchers.get(owner) ?? createDispatcher(options, request);
    dispatchers.set(owner, dispatcher);
    const message = {
      method: request.method ?? 'GET',
      body: request.body,
      origin,
      path: href.slice(origin.length),
      headers: { 'accept-encoding': ACCEPTED_ENCODINGS, ...request.headers },
    };
    const answer = await (await dispatcher)(message, request.signal);
    const { headers, body } = answer;
    return headers['content-encoding'] ? { ...answer, body: unpacked(body, headers) } : answer;
  };
  return options.refusePrivate ? chain([guardAddresses(options)], send) : send;
}

async function* unpacked(
  body: AsyncIterable<Uint8Array>,
  headers: ResponseHeaders,
): AsyncGenerator<Uint8Array> {
  try {
    yield* decompress(body, String(headers['content-encoding'] ?? ''));
  } catch (error) {
    // Where only the connection's end marks the body's, packed data that stops early shows a cut.
    const hasEndMark = headers['content-length'] ?? headers['transfer-encoding'];
    if (hasEndMark || (error as NodeJS.ErrnoException).code !== 'Z_BUF_ERROR') throw error;
    throw new FetchFailure('connection', 'the connection closed in the middle of the body');
  }
}
