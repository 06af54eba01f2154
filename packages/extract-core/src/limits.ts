import { ExtractError } from './errors.js';

/** What one file, with everything nested in it, may cost. `Infinity` lifts a limit. */
export interface Limits {
  /** Bytes unpacked; and, counted apart, characters written. */
  readonly maxBytes: number;
  /** Bytes unpacked, or characters written, for each byte read. The first 64 MiB are free. */
  readonly maxRatio: number;
  /** Files within files. The outermost is at depth 0. */
  readonly maxDepth: number;
  /** Embedded files, at all depths together. */
  readonly maxEntries: number;
  /** The most that is held in memory in one piece: a file read whole, or a whole `Document`. */
  readonly maxHeldBytes: number;
  /** Milliseconds, leaving out the time spent waiting for a slow reader of the output. */
  readonly timeout: number;
}

export const DEFAULT_LIMITS: Limits = {
  maxBytes: 16 * 2 ** 30,
  maxRatio: 500,
  maxDepth: 20,
  maxEntries: 250_000,
  maxHeldBytes: 500 * 2 ** 20,
  timeout: 300_000,
};

const EXCESSES: Record<keyof Limits, string> = {
  maxBytes: 'unpacks to more than # bytes',
  maxRatio: 'unpacks to more than # times its size',
  maxDepth: 'nests files more than # deep',
  maxEntries: 'holds more than # files',
  maxHeldBytes: 'needs more than # bytes held in memory at once',
  timeout: 'takes more than # ms to read',
};

/** Makes the error for a limit that a file has passed. */
export function limitExceeded(limit: keyof Limits, limits: Limits): ExtractError {
  const excess = EXCESSES[limit].replace('#', String(limits[limit]));
  return new ExtractError(
    'limit-exceeded',
    `The file ${excess}. Raise limits.${limit} if you trust it.`,
  );
}

/** @throws {ExtractError} `limit-exceeded` if the amount is over the limit. */
export function checkLimit(limit: keyof Limits, limits: Limits, amount: number): void {
  if (amount > limits[limit]) throw limitExceeded(limit, limits);
}

/** Counts memory that is kept, and throws once that passes `maxHeldBytes`. */
export type Hold = (byteCount: number) => void;

export function createHolding(limits: Limits): Hold {
  let held = 0;
  return (byteCount: number): void => {
    held += byteCount;
    if (held > limits.maxHeldBytes) throw limitExceeded('maxHeldBytes', limits);
  };
}

/**
 * Fills in the defaults.
 *
 * @throws {ExtractError} `invalid-argument` for an unknown limit, or one that is not 0 or more.
 */
export function resolveLimits(chosen: Partial<Limits> = {}): Limits {
  const given = Object.entries(chosen).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
      const known = Object.keys(DEFAULT_LIMITS).join(', ');
      throw new ExtractError('invalid-argument', `There is no limit "${name}". Use ${known}.`);
    }
    if (typeof value !== 'number' || !(value >= 0)) {
      throw new ExtractError('invalid-argument', `limits.${name} must be a number, 0 or more.`);
    }
  }
  // A spread gives objects of varying shapes, which slows the checks on every write.
  return Object.assign({}, DEFAULT_LIMITS, Object.fromEntries(given));
}
