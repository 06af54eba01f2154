const SHORT_RUNS = 150;
/** Far above any honest parse of a small fixture, even on a busy machine. */
const HANG_MILLISECONDS = 20_000;
const EDGE_VALUES = [
  0, 1, 0x7f, 0x80, 0xff, 0x7fff, 0x8000, 0xffff, 0x7fffffff, 0xfffffffe, 0xffffffff,
];

export interface FuzzOptions {
  /** Mutants in the short run. `FUZZ_RUNS` overrides it, and `FUZZ_SEED` picks other mutants. */
  readonly runs?: number;
}

/** Gives an integer from 0 up to but not including `bound`. */
type Random = (bound: number) => number;
type Mutation = (bytes: Buffer, random: Random) => Buffer;

const MUTATIONS: readonly Mutation[] = [
  function flipBit(bytes: Buffer, random: Random): Buffer {
    bytes[random(bytes.length)] ^= 1 << random(8);
    return bytes;
  },
  function replaceByte(bytes: Buffer, random: Random): Buffer {
    bytes[random(bytes.length)] = random(256);
    return bytes;
  },
  function plantEdgeValue(bytes: Buffer, random: Random): Buffer {
    const value = EDGE_VALUES[random(EDGE_VALUES.length)];
    const field = Buffer.alloc(value > 0xffff || random(2) ? 4 : 2);
    field.writeUIntLE(value, 0, field.length);
    (random(2) ? field : field.reverse()).copy(bytes, random(bytes.length));
    return bytes;
  },
  function copySpan(bytes: Buffer, random: Random): Buffer {
    const from = random(bytes.length);
    bytes.copy(bytes, random(bytes.length), from, Math.min(bytes.length, from + 1 + random(32)));
    return bytes;
  },
  function resize(bytes: Buffer, random: Random): Buffer {
    const at = random(bytes.length);
    if (random(3) === 0) return bytes.subarray(0, at);
    // Resuming before `at` repeats a span; resuming after it drops one.
    return Buffer.concat([
      bytes.subarray(0, at),
      bytes.subarray(Math.max(0, at + random(65) - 32)),
    ]);
  },
];

/**
 * Feeds `read` seeded mutations of valid files. Each must be read, or refused with an
 * `ExtractError`. It fails on any other error, on one that wraps a TypeError or RangeError (a
 * parser that trusted the file), and on a hang. The failure says how to replay the mutant.
 */
export async function fuzz(
  fixtures: readonly Uint8Array[],
  read: (bytes: Uint8Array) => Promise<unknown>,
  options: FuzzOptions = {},
): Promise<void> {
  const runs = Number(process.env.FUZZ_RUNS ?? options.runs ?? SHORT_RUNS);
  const firstSeed = Number(process.env.FUZZ_SEED ?? 1);
  for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
    const mutant = mutate(fixtures[seed % fixtures.length], seed);
    const fault = await findFault(() => read(mutant));
    if (fault) {
      const replay = `FUZZ_SEED=${seed} FUZZ_RUNS=1`;
      throw new Error(`A mutant broke the parser (${replay}): ${fault.message}`, { cause: fault });
    }
  }
}

/** A damaged copy of a file. The same seed gives the same copy. */
export function mutate(original: Uint8Array, seed: number): Uint8Array {
  const random = createRandom(seed);
  let bytes: Buffer = Buffer.from(original);
  for (let left = 1 << random(4); left > 0 && bytes.length > 0; left--) {
    bytes = MUTATIONS[random(MUTATIONS.length)](bytes, random);
  }
  return new Uint8Array(bytes);
}

async function findFault(read: () => Promise<unknown>): Promise<Error | null> {
  const hang = new Error(`it took over ${HANG_MILLISECONDS} ms`);
  const started = performance.now();
  let timer: NodeJS.Timeout | undefined;
  const watch = new Promise<Error>((resolve) => {
    timer = setTimeout(resolve, HANG_MILLISECONDS, hang);
  });
  const fault = await Promise.race([watch, read().then((): null => null, faultBehind)]);
  clearTimeout(timer);
  // A parser that spins holds the timer back, so the clock is read as well.
  return performance.now() - started > HANG_MILLISECONDS ? hang : fault;
}

function faultBehind(error: unknown): Error | null {
  if (!(error instanceof Error)) return new Error(`it threw ${String(error)}`);
  if (error.name !== 'ExtractError') return error;
  const { cause } = error;
  return cause instanceof TypeError || cause instanceof RangeError ? cause : null;
}

/** A counter passed through MurmurHash3's finaliser, so that neighbouring seeds are unrelated. */
function createRandom(seed: number): Random {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return (bound: number): number => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % bound;
  };
}
