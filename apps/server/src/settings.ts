import { BlockList, isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { ServerError } from './errors.js';

export interface ServerOptions {
  /** A SQLite file or a `postgres://` URL; made when first written to. Default `weblode.db`. */
  database?: string;
  /** Default `localhost`. Any address but loopback needs `token` or `tikaOnly`. */
  host?: string;
  /** Default 9998. With 0, any free port. */
  port?: number;
  /** A secret that every client must then send. */
  token?: string;
  /** Serve only Tika's routes, health and metrics: no corpus, crawling or web page. */
  tikaOnly?: boolean;
  /** Let crawls reach private, loopback and link-local addresses. */
  allowPrivate?: boolean;
  /** The most bytes in one upload, once unzipped. Default 512 MiB. */
  maxUpload?: number;
  /** How many uploads may wait for a parser before more are answered with 503. Default 256. */
  maxQueue?: number;
  /** How many files are parsed at once. Default: one for each core, from 2 to 8. */
  parsers?: number;
  /** The milliseconds that one file may take to parse. Default 300,000. */
  timeout?: number;
  /** The milliseconds that `close` gives the requests under way. Default 10,000. */
  shutdownTimeout?: number;
  /** Modules with more parsers, as for `createExtractorPool`. */
  plugins?: readonly string[];
  /** Where to write the log, one JSON object a line. Default: nowhere. */
  log?: { write(line: string): unknown };
  logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent';
}

const LONGEST_TIMER = 2 ** 31 - 1;

const OPTIONS = z.object({
  database: z
    .string()
    .min(1)
    .refine(
      (location) => location !== ':memory:',
      'expected a file or URL, which processes can share',
    )
    .default('weblode.db'),
  host: z.string().min(1).default('localhost'),
  port: z.int().min(0).max(65_535).default(9998),
  token: z
    .string()
    .regex(/^[!-~]+$/, 'expected ASCII letters, digits and punctuation, without spaces')
    .optional(),
  tikaOnly: z.boolean().default(false),
  allowPrivate: z.boolean().default(false),
  maxUpload: z
    .int()
    .min(1)
    .default(512 * 2 ** 20),
  maxQueue: z.int().min(0).default(256),
  // With two, a file that hangs leaves one for all the others.
  parsers: z
    .int()
    .min(1)
    .default(() => Math.max(2, Math.min(availableParallelism(), 8))),
  timeout: z.int().min(1).max(LONGEST_TIMER).default(300_000),
  shutdownTimeout: z.int().min(0).max(LONGEST_TIMER).default(10_000),
  plugins: z.array(z.string()).default([]),
  logLevel: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export type Settings = z.output<typeof OPTIONS> & Pick<ServerOptions, 'log'>;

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
export function resolveSettings(options: ServerOptions): Settings {
  const { data, error } = OPTIONS.safeParse(options);
  if (error) {
    const [{ path, message }] = error.issues;
    throw new ServerError('invalid-option', `${path.join('.')}: ${message}.`);
  }
  if (!isLoopback(data.host) && data.token === undefined && !data.tikaOnly) {
    throw new ServerError(
      'invalid-option',
      `Others could reach the corpus at ${data.host}. Add --token SECRET, or --tika-only to serve no corpus.`,
    );
  }
  return { ...data, host: unbracketed(data.host), log: options.log };
}

function unbracketed(host: string): string {
  return host.replace(/^\[(.*)\]$/, '$1');
}
