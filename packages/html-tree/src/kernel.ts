import { KERNEL_BASE64 } from './generated/kernel.js';
import { fromBase64, type Kernel, textAt } from './kernel-memory.js';
import { asksForQuirks } from './parse/doctype.js';
import { textHost } from './plain-page/host.js';

// TypeScript declares WebAssembly only together with the whole DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

/** An instance's memory never shrinks, so one that a huge page has grown is let go. */
const MOST_BYTES_KEPT = 32 * 2 ** 20;

let compiled: object | undefined;
let idle: Kernel | undefined;
let turns = 0;

/**
 * Gives what `work` makes with the kernel, or null if the kernel gives up, runs short of memory or,
 * where WebAssembly SIMD is missing or forbidden, cannot start.
 */
export function withKernel<Result>(work: (kernel: Kernel) => Result): Result | null {
  turns++;
  try {
    const kernel = idle ?? instantiate();
    idle = undefined;
    const result = work(kernel);
    if (kernel.memory.buffer.byteLength <= MOST_BYTES_KEPT) idle = kernel;
    return result;
  } catch {
    return null;
  }
}

/** Makes a `withKernel` that goes on from where the last call left off, or gives null once that is lost. */
export function resumption(): typeof withKernel {
  const turn = turns;
  return (work) => (turn === turns && idle ? withKernel(work) : null);
}

function instantiate(): Kernel {
  compiled ??= new WebAssembly.Module(fromBase64(KERNEL_BASE64));
  const host = {
    ...textHost((): Kernel => kernel),
    asksForQuirks: (start: number, end: number): number =>
      Number(asksForQuirks(textAt(kernel, start, end - start)) ?? -1),
  };
  const kernel: Kernel = { ...new WebAssembly.Instance(compiled, { host }).exports, names: [] };
  return kernel;
}
