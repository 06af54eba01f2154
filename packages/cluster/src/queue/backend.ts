import { hash } from 'node:crypto';
import { type BackendFactory, createPostgresBackend, createRedisBackend } from 'bullmq';
import { ClusterError } from '../errors.js';

/** Apart from the corpus, so that dropping it loses nothing, and from any other user of BullMQ. */
const SCHEMA = 'weblode_queue';
const CONNECT_TIMEOUT_MS = 15_000;

/** The server that BullMQ keeps its jobs on. */
export interface Backend {
  /** Without any password: safe to print. */
  readonly location: string;
  readonly queueName: string;
  readonly factory: BackendFactory;
  /** BullMQ's `connection` option, for the client that adds jobs and for the one that takes them. */
  readonly producer: object;
  readonly consumer: object;
}

/** The corpus's own server. With `migrate`, BullMQ's tables are made or brought up to date. */
export function postgresBackend(url: string, location: string, migrate: boolean): Backend {
  const pool = { ...withOptionsApart(url), connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  const connection = { ...pool, keepAlive: true, schema: SCHEMA };
  return {
    location,
    queueName: 'weblode',
    factory: createPostgresBackend as unknown as BackendFactory,
    producer: { ...connection, max: 1, migrate },
    consumer: { ...connection, max: 2 },
  };
}

/** BullMQ adds its schema to `options`, which any in the URL would override. */
function withOptionsApart(url: string): { connectionString: string; options?: string } {
  const [, address, query] = /^([^?]*)(.*)/s.exec(url) ?? [];
  const parameters = new URLSearchParams(query);
  const options = parameters.get('options');
  if (options === null) return { connectionString: url };
  parameters.delete('options');
  return { connectionString: `${address}?${parameters}`, options };
}

/** Redis or Valkey. Corpora that share the server get a queue each. */
export function redisBackend(url: string, corpusIdentity: string): Backend {
  const asRedis = url.replace(/^(?:redis|valkey)/i, 'redis');
  const consumer = { url: asRedis, connectTimeout: CONNECT_TIMEOUT_MS };
  return {
    location: redisLocation(url),
    queueName: `weblode-${hash('sha256', corpusIdentity).slice(0, 16)}`,
    factory: createRedisBackend as unknown as BackendFactory,
    // Commands fail while the server is away, rather than wait for it without a word.
    producer: { ...consumer, enableOfflineQueue: false, maxRetriesPerRequest: 0 },
    consumer,
  };
}

/** @throws {ClusterError} `invalid-option` */
export function redisLocation(url: string): string {
  const parsed = URL.parse(url);
  // An unescaped `/`, `?` or `#` in a password makes part of it read as the host or the path.
  const isSound =
    parsed &&
    /^(?:redis|valkey)s?:$/.test(parsed.protocol) &&
    parsed.hostname !== '' &&
    /^\/?\d*$/.test(parsed.pathname) &&
    !`${parsed.search}${parsed.hash}`.includes('@');
  if (isSound) return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  throw new ClusterError(
    'invalid-option',
    'The queue URL is not of the form redis://:password@host:port/number. Percent-encode any / ? # or @ in the password.',
  );
}
