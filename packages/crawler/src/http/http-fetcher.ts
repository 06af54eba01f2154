import { Socket } from 'node:net';
import type { buildConnector, Dispatcher, Pool } from 'undici';
import { ACCEPTED_ENCODINGS, decompress } from './decompress.js';
import { type Fetcher, FetchFailure, type FetchRequest, type ResponseHeaders } from './fetcher.js';
import { type AddressOptions, guardAddresses } from './steps/addresses.js';

export interface HttpOptions extends Pick<AddressOptions, 'refusePrivate'> {
  /** Certificates to trust, in PEM, in place of Node's own. */
  readonly ca?: string;
  /** Where to read `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`. Default `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** The crawler's one time limit covers the whole exchange. */
const LIMITS = { headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 64 * 1024 };

type Dispatch = (
  options: Dispatcher.RequestOptions & { signal?: AbortSignal },
) => Promise<Dispatcher.ResponseData>;

interface AgentOptions {
  /** Hears of each socket as it starts to connect, with the promise of its success or failure. */
  readonly onSocket: (socket: Socket, settled: Promise<void>) => void;
  /** Most proxies allow CONNECT only to port 443, so by default plain HTTP is forwarded. */
  readonly tunnels?: boolean;
}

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
    const dispatch = await dispatcher;
    const { statusCode, headers, body } = await dispatch({
      method: request.method ?? 'GET',
      body: request.body,
      origin,
      path: href.slice(origin.length),
      headers: { 'accept-encoding': ACCEPTED_ENCODINGS, ...request.headers },
      signal: request.signal,
    });
    // Aborting a body that nobody reads is not a fault.
    body.on('error', () => {});
    const isPacked = headers['content-encoding'];
    return { status: statusCode, headers, body: isPacked ? unpacked(body, headers) : body };
  };
  return options.refusePrivate ? guardAddresses(options)(send) : send;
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

export async function createAgent(
  { ca, env = process.env }: HttpOptions,
  { lookup, timeout }: Pick<FetchRequest, 'lookup' | 'timeout'>,
  { onSocket, tunnels = false }: AgentOptions,
): Promise<Dispatcher> {
  const undici = await import('undici');
  const read = (name: string): string => env[name] || env[name.toUpperCase()] || '';
  const proxy = (name: string): string => read(name).replace(/^(?!$|\w+:\/\/)/, 'http://');
  return new undici.EnvHttpProxyAgent({
    httpProxy: proxy('http_proxy'),
    httpsProxy: proxy('https_proxy'),
    noProxy: read('no_proxy'),
    proxyTunnel: tunnels,
    connect: { ca, lookup, timeout },
    proxyTls: { timeout },
    // Every route's connections are made here, and a proxy's would get none of the agent's limits.
    factory(origin: string | URL, { connect }: Pool.Options): Dispatcher {
      const open = typeof connect === 'function' ? connect : undici.buildConnector(connect);
      return new undici.Pool(origin, { ...LIMITS, connect: watched(open, onSocket) });
    },
  });
}

async function createDispatcher(
  options: HttpOptions,
  request: Pick<FetchRequest, 'lookup' | 'timeout'>,
): Promise<Dispatch> {
  const connecting = new Set<Socket>();
  const agent = await createAgent(options, request, {
    onSocket(socket, settled): void {
      connecting.add(socket);
      void settled.then(() => connecting.delete(socket));
    },
  });
  let waiting = 0;
  return (options) => {
    // An abort does not reach a socket that is still connecting, which would keep the process up.
    const abandon = (): void => {
      if (--waiting === 0) for (const socket of connecting) socket.destroy(new Error('aborted'));
    };
    options.signal?.throwIfAborted();
    waiting++;
    options.signal?.addEventListener('abort', abandon);
    return agent.request(options).finally(() => {
      options.signal?.removeEventListener('abort', abandon);
      if (!options.signal?.aborted) waiting--;
    });
  };
}

function watched(
  connect: buildConnector.connector,
  onSocket: AgentOptions['onSocket'],
): buildConnector.connector {
  return (options, done) => {
    let socket: unknown;
    const settled = new Promise<void>((resolve) => {
      socket = connect(options, (...result) => {
        resolve();
        if (result[1]) failOnReset(result[1]);
        done(...result);
      });
    });
    if (socket instanceof Socket) onSocket(socket, settled);
  };
}

/**
 * undici takes ECONNRESET for the end of a body that has no length. And Node reports a reset that
 * arrives together with data as a plain end; only the loss of the peer's address tells them apart.
 */
function failOnReset(socket: Socket): void {
  const emit = socket.emit.bind(socket);
  const reset = (): Error => new FetchFailure('connection', 'the connection was reset');
  socket.emit = (event: string, ...values: unknown[]): boolean => {
    const { code } = Object(values[0]) as NodeJS.ErrnoException;
    if (event === 'error' && code === 'ECONNRESET') return emit(event, reset());
    if (event !== 'end' || socket.remoteAddress) return emit(event, ...values);
    socket.destroy(reset());
    return true;
  };
}
