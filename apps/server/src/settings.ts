import { BlockList, isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import {
  type Input,
  matching,
  milliseconds,
  readInput,
  repeated,
  text,
} from '@weblode/corpus/jobs';
import { ServerError } from './errors.js';
import { serverOptions } from './options.js';

/** The flags of `weblode serve` in camel case, and a few options more. */
export interface ServerOptions extends Input<typeof serverOptions> {
  /** A SQLite file or a `postgres://` URL; made when first written to. Default `weblode.db`. */
  database?: string;
  /** The milliseconds that `close` gives the requests under way. Default 10,000. */
  shutdownTimeout?: number;
  /** Modules with more parsers, as for `createExtractorPool`. */
  plugins?: readonly string[];
  /** Where to write the log, one JSON object a line. Default: nowhere. */
  log?: { write(line: string): unknown };
}

const CHECKED = {
  ...serverOptions,
  database: matching(text('', ''), /^(?!:memory:$)./, 'a file or URL, which processes can share'),
  shutdownTimeout: milliseconds('', 0),
  plugins: repeated('', ''),
};

const DEFAULTS = {
  database: 'weblode.db',
  host: 'localhost',
  port: 9998,
  maxUpload: 512 * 2 ** 20,
  maxQueue: 256,
  // With two, a file that hangs leaves one for all the others.
  parsers: Math.max(2, Math.min(availableParallelism(), 8)),
  timeout: 300_000,
  shutdownTimeout: 10_000,
  logLevel: 'info',
} satisfies ServerOptions;

export type Settings = ServerOptions & Required<Pick<ServerOptions, keyof typeof DEFAULTS>>;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function isLoopback(host: string): boolean {
  const bare = unbracketed(host);
  const version = isIP(bare);
  if (version === 0) return /^localhost\.?$/i.test(bare);
  return LOOPBACK.check(bare, version === 4 ? 'ipv4' : 'ipv6');
}

/** @throws {ServerError} `invalid-option` */
export function resolveSettings({ log, ...options }: ServerOptions): Settings {
  let data: Settings;
  try {
    data = { ...DEFAULTS, ...readInput({ options: CHECKED }, options) };
  } catch (cause) {
    throw new ServerError('invalid-option', (cause as Error).message, { cause });
  }
  if (!isLoopback(data.host) && data.token === undefined && !data.tikaOnly) {
    throw new ServerError(
      'invalid-option',
      `Others could reach the corpus at ${data.host}. Add --token SECRET, or --tika-only to serve no corpus.`,
    );
  }
  return { ...data, host: unbracketed(data.host), log };
}

function unbracketed(host: string): string {
  return host.replace(/^\[(.*)\]$/, '$1');
}
