import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

type Exports = Record<string, unknown>;
type Callback = (a: number, b: number, c: number, d: number) => number;

interface Table {
  grow(count: number): number;
  set(index: number, value: unknown): void;
}

declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

/** `(module (func (export "f") (import "m" "f") (param i32 i32 i32 i32) (result i32)))` */
const RELAY = [
  [0, 97, 115, 109, 1, 0, 0, 0],
  [1, 9, 1, 96, 4, 127, 127, 127, 127, 1, 127],
  [2, 7, 1, 1, 109, 1, 102, 0, 0],
  [7, 5, 1, 1, 102, 0, 0],
].flat();

let compiling: Promise<object> | undefined;

/** Starts a new instance of PDFium. Its code compiles once, while its JavaScript loads. */
export async function instantiatePdfium(): Promise<Exports> {
  compiling ??= compile();
  const [{ init }, module] = await Promise.all([import('@embedpdf/pdfium'), compiling]);
  const ignore = (): void => {};
  const instantiateWasm = (imports: object, receive: (instance: object) => Exports): Exports =>
    receive(new WebAssembly.Instance(module, imports));
  const { pdfium } = await init({ instantiateWasm, print: ignore, printErr: ignore } as object);
  return pdfium.wasmExports as unknown as Exports;
}

/** Gives C a pointer to a function. Emscripten's `addFunction` first reads the whole table, slowly. */
export function pointerTo(callback: Callback, exports: Exports): number {
  const table = exports.__indirect_function_table as Table;
  const relay = new WebAssembly.Module(Uint8Array.from(RELAY));
  const pointer = table.grow(1);
  table.set(pointer, new WebAssembly.Instance(relay, { m: { f: callback } }).exports.f);
  return pointer;
}

async function compile(): Promise<object> {
  const path = createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm');
  return WebAssembly.compile(readFileSync(path));
}
