import { Socket } from 'node:net';
import type { buildConnector, Dispatcher, Pool } from 'undici';
import { FetchFailure } from './failure.js';
import type { FetchRequest } from './fetcher.js';
import { type Answer, ResponseHandler } from './response-handler.js';

export interface DispatcherOptions {
  /** Certificates to trust, in PEM, in place of Node's own. */
  readonly ca?: string;
  /** Where to read `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`. Default `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** The crawler's one time limit covers the whole exchange. */
const LIMITS = { headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 64 * 1024 };

export type Dispatch = (
  options: Dispatcher.DispatchOptions,
  signal?: AbortSignal,
) => Promise<Answer>;

interface AgentOptions {
  /** Hears of each socket as it starts to connect, with the promise of its success or failure. */
  readonly onSocket: (socket: Socket, settled: Promise<void>) => void;
  /** Most proxies allow CONNECT only to port 443, so by default plain HTTP is forwarded. */
  readonly tunnels?: boolean;
}

export async function createAgent(
  { ca, env = process.env }: DispatcherOptions,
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

export async function createDispatcher(
  options: DispatcherOptions,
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
  return async (options, signal) => {
    signal?.throwIfAborted();
    const handler = new ResponseHandler(signal);
    waiting++;
    try {
      agent.dispatch(options, handler);
      return await handler.answer;
    } finally {
      // An abort does not reach a socket that is still connecting, which would keep the process up.
      if (--waiting === 0 && signal?.aborted) {
        for (const socket of connecting) socket.destroy(new Error('aborted'));
      }
    }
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
