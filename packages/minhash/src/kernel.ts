import { KERNEL_BASE64 } from './generated/kernel.js';

const PAGE_BYTES = 65_536;

interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  findMinima(members: number, end: number, multipliers: number, minima: number, k: number): void;
  countDifferences(a: number, b: number, byteLength: number, tops: number, rest: number): number;
  openShelf(hashes: number, bands: number, rows: number, mostBytes: number): 0 | 1;
  addSketch(): 0 | 1;
  recordAt(slot: number): number;
  findCandidates(leastAgreements: number): number;
  findAgreeing(leastAgreements: number): number;
  matchesAt(): number;
}

// TypeScript declares WebAssembly only together with the whole DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

let compiled: object | undefined;

/** A kernel with memory of its own, or null where SIMD is missing or forbidden, or memory short. */
export function instantiateKernel(byteLength: number): Kernel | null {
  try {
    compiled ??= new WebAssembly.Module(
      Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0)),
    );
    const kernel = new WebAssembly.Instance(compiled).exports;
    kernel.memory.grow(Math.ceil(byteLength / PAGE_BYTES));
    return kernel;
  } catch {
    return null;
  }
}
