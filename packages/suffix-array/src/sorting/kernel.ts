import { KERNEL_BASE64 } from '../generated/kernel.js';
import type { Symbols } from '../sequence.js';
import type { DenseText } from './alphabet.js';

/** WebAssembly memory never shrinks, so only a small instance is kept for the next call. */
const MAX_KEPT_BYTES = 4 * 2 ** 20;
/** The most that the kernel's allocator gives at once is just under 1 GiB. */
const MAX_LENGTH = 2 ** 28 - 16;
const REHEARSAL_LENGTH = 2 ** 17;

interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  allocate(byteLength: number): number;
  freeAll(): void;
  /** `width` is that of a symbol, in bytes. */
  sort(text: number, width: number, length: number, alphabetSize: number, starts: number): void;
}

// TypeScript declares WebAssembly only together with the whole DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

let compiled: object | undefined;
let kept: Kernel | undefined;

/** Null where WebAssembly is missing or forbidden, or its memory is too small for the text. */
export function sortInKernel(text: DenseText): Int32Array | null {
  if (text.symbols.length > MAX_LENGTH) return null;
  try {
    const kernel = kept ?? instantiate();
    kept = undefined;
    rehearse(kernel, text);
    const starts = sortWith(kernel, text);
    if (kernel.memory.buffer.byteLength <= MAX_KEPT_BYTES) kept = kernel;
    return starts;
  } catch {
    return null;
  }
}

function instantiate(): Kernel {
  compiled ??= new WebAssembly.Module(
    Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0)),
  );
  return new WebAssembly.Instance(compiled).exports;
}

/**
 * Engines optimise a hot function only from its next call on, and a sort is a few long calls. Sorting
 * the start of a long text first saves about a third of the time. The second round is on the widest
 * symbols, which the whole text's recursion will meet and that of its start does not.
 */
function rehearse(kernel: Kernel, { symbols, alphabetSize }: DenseText): void {
  if (symbols.length < 4 * REHEARSAL_LENGTH) return;
  const start = symbols.subarray(0, REHEARSAL_LENGTH);
  sortWith(kernel, { symbols: start, alphabetSize });
  sortWith(kernel, { symbols: start, alphabetSize: Math.max(alphabetSize, 2 ** 16 + 1) });
}

function sortWith(kernel: Kernel, { symbols, alphabetSize }: DenseText): Int32Array {
  const { length } = symbols;
  // Sorting waits on memory more than on anything, so the narrowest symbols are the fastest.
  const Narrowest =
    alphabetSize <= 2 ** 8 ? Uint8Array : alphabetSize <= 2 ** 16 ? Uint16Array : Int32Array;
  kernel.freeAll();
  const textAt = kernel.allocate(length * Narrowest.BYTES_PER_ELEMENT) >>> 0;
  const startsAt = kernel.allocate(4 * length) >>> 0;
  const text: Symbols = new Narrowest(kernel.memory.buffer, textAt, length);
  text.set(symbols);
  kernel.sort(textAt, Narrowest.BYTES_PER_ELEMENT, length, alphabetSize, startsAt);
  return new Int32Array(kernel.memory.buffer, startsAt, length).slice();
}
