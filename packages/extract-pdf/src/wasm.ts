// Starts PDFium without the 300 KB of JavaScript that Emscripten made for it, nearly all of which
// imitates a file system.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import { KERNEL_BASE64 } from './generated/kernel.js';

type Call = (...args: number[]) => number;
type Functions<Name extends string> = Readonly<Record<Name, Call>>;

/** PDFium's C functions as WebAssembly exports them: every argument and result is a number. */
export type Api = Functions<Exclude<keyof WrappedPdfiumModule, 'pdfium'> | 'malloc' | 'free'>;
/** The exports of assembly/index.ts. */
export type Kernel = Functions<'readBlock' | 'readGraphics' | 'readPieces' | 'measure'>;

export interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

export interface Instance {
  readonly api: Api;
  readonly kernel: Kernel;
  readonly memory: Memory;
  /** C's pointer to `readBlock`. */
  readonly readBlock: number;
}

interface Runtime
  extends Functions<
    | 'emscripten_stack_init'
    | 'emscripten_stack_get_current'
    | '_emscripten_stack_restore'
    | '__wasm_call_ctors'
    | 'setThrew'
  > {
  readonly memory: Memory;
  readonly __indirect_function_table: {
    grow(count: number, value: Call): number;
    get(pointer: number): Call;
  };
}

declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

const PAGE_SIZE = 2 ** 16;
const MAX_MEMORY = 2 ** 31;
/** WASI's number for "function not supported". */
const ENOSYS = 52;
const LONG_JUMP = Symbol('longjmp');

let compiling: Promise<object> | undefined;
let kernelModule: object | undefined;

/** Starts a new instance of PDFium, and of the kernel that works in its memory. */
export async function instantiate(readBlock: Call): Promise<Instance> {
  compiling ??= WebAssembly.compile(
    readFileSync(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm')),
  );
  kernelModule ??= new WebAssembly.Module(Buffer.from(KERNEL_BASE64, 'base64'));
  const imports = systemFor(() => api);
  const api = new WebAssembly.Instance(await compiling, imports).exports as Api & Runtime;
  const { memory } = api;
  const kernel = new WebAssembly.Instance(kernelModule, {
    env: { memory },
    pdfium: api,
    host: { readBlock },
  }).exports as Kernel;
  // The first growth makes V8 throw away all optimised code that reads typed arrays: best while there is none.
  grow(memory, memory.buffer.byteLength);
  api.emscripten_stack_init();
  api.__wasm_call_ctors();
  api.PDFiumExt_Init();
  return {
    api,
    kernel,
    memory,
    readBlock: api.__indirect_function_table.grow(1, kernel.readBlock),
  };
}

/** PDFium gets memory, a clock and `longjmp`. Every call for files or the environment fails. */
function systemFor(runtime: () => Runtime): object {
  const fail = (): never => {
    throw new Error('PDFium aborted.');
  };
  const provided: Record<string, (...args: number[]) => unknown> = {
    _abort_js: fail,
    __assert_fail: fail,
    emscripten_date_now: Date.now,
    emscripten_resize_heap: (size) => grow(runtime().memory, size >>> 0),
    _emscripten_memcpy_js: (to, from, size) => {
      new Uint8Array(runtime().memory.buffer).copyWithin(to, from, from + size);
    },
    _emscripten_throw_longjmp: () => {
      throw LONG_JUMP;
    },
  };
  const invoke: Call = (pointer, ...args) => callUnderSetjmp(runtime(), pointer, args);
  const byName = (find: (name: string) => unknown): object =>
    new Proxy({}, { get: (_, name: string) => find(name) });
  return {
    env: byName((name) => provided[name] ?? (name.startsWith('invoke_') ? invoke : () => -ENOSYS)),
    wasi_snapshot_preview1: byName(() => () => ENOSYS),
  };
}

/** The readers of fonts and pictures jump out of damaged data. */
function callUnderSetjmp(runtime: Runtime, pointer: number, args: number[]): number {
  const stack = runtime.emscripten_stack_get_current();
  try {
    return runtime.__indirect_function_table.get(pointer)(...args);
  } catch (error) {
    if (error !== LONG_JUMP) throw error;
    runtime._emscripten_stack_restore(stack);
    runtime.setThrew(1, 0);
    return 0;
  }
}

/** Takes half as much again as is asked for, since each growth makes V8 collect garbage. */
function grow(memory: Memory, size: number): boolean {
  if (size > MAX_MEMORY) return false;
  try {
    memory.grow(
      Math.ceil((Math.min(1.5 * size, MAX_MEMORY) - memory.buffer.byteLength) / PAGE_SIZE),
    );
    return true;
  } catch {
    return false;
  }
}
