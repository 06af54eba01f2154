import { KERNEL_BASE64 } from './generated/kernel.js';
import { asksForQuirks } from './parse/doctype.js';

/** What assembly/index.ts exports. Its arguments and results are addresses. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  prepare(length: number): number;
  parse(): number;
  clearHeap(): void;
  createBuffer(byteLength: number): number;
  selectBlocks(...buffers: number[]): number;
}

// TypeScript declares WebAssembly only together with the whole DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

/** An instance's memory never shrinks, so one that a huge page has grown is let go. */
const MOST_BYTES_KEPT = 32 * 2 ** 20;

let compiled: object | undefined;
let idle: Kernel | undefined;

/**
 * Gives what `work` makes with the kernel, or null if the kernel gives up, runs short of memory or,
 * where WebAssembly SIMD is missing or forbidden, cannot start.
 */
export function withKernel<Result>(work: (kernel: Kernel) => Result): Result | null {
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

/** The UTF-16 text at an address. */
export function textAt({ memory }: Kernel, address: number, byteLength: number): string {
  const units = new Uint16Array(memory.buffer, address, byteLength / 2);
  return units.reduce((text, unit) => text + String.fromCharCode(unit), '');
}

export function writeText({ memory }: Kernel, address: number, text: string): void {
  // Node copies a string whole; a browser has no call for that.
  if (globalThis.Buffer) {
    globalThis.Buffer.from(memory.buffer, address, 2 * text.length).write(text, 'utf16le');
    return;
  }
  const units = new Uint16Array(memory.buffer, address, text.length);
  for (let i = 0; i < text.length; i++) units[i] = text.charCodeAt(i);
}

export function fromBase64(base64: string): Uint8Array {
  return (
    globalThis.Buffer?.from(base64, 'base64') ??
    Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
  );
}

function instantiate(): Kernel {
  compiled ??= new WebAssembly.Module(fromBase64(KERNEL_BASE64));
  const host = {
    asksForQuirks: (start: number, end: number): number =>
      Number(asksForQuirks(textAt(exports, start, end - start)) ?? -1),
  };
  const { exports } = new WebAssembly.Instance(compiled, { host });
  return exports;
}
