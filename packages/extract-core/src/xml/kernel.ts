import { KERNEL_BASE64 } from '../generated/kernel.js';
import { intern } from './names.js';

/** See `assembly/index.ts`. */
interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly input: { readonly value: number };
  readonly records: { readonly value: number };
  readonly spellings: { readonly value: number };
  begin(length: number): number;
  scan(at: number): number;
  countRecords(): number;
  countNames(): number;
}

// TypeScript declares WebAssembly only together with the whole DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

/** The kinds of record, in the low three bits of a record's first number. */
export const [TEXT, TEXT_WITH_REFERENCE, START, EMPTY, END] = [0, 1, 2, 3, 4];
const MAX_LENGTH = 2 ** 17;
const BYTES_PER_SPELLING = 128;

let shared: Kernel | null | undefined;

/** One serves all documents, since a text is scanned without a pause. Null without WebAssembly SIMD. */
export function sharedKernel(): Kernel | null {
  try {
    if (shared === undefined) shared = new Kernel();
  } catch {
    shared = null;
  }
  return shared;
}

/** Finds the plain tags of a text, and numbers their names, so that each name is made only once. */
export class Kernel {
  /** What the last scan found. */
  readonly records: Int32Array;
  readonly names: string[] = [];
  readonly #exports: Exports;
  readonly #memory: Buffer;

  constructor() {
    const module = new WebAssembly.Module(Buffer.from(KERNEL_BASE64, 'base64'));
    this.#exports = new WebAssembly.Instance(module).exports;
    this.#memory = Buffer.from(this.#exports.memory.buffer);
    this.records = new Int32Array(this.#memory.buffer, this.#exports.records.value);
  }

  get recordCount(): number {
    return this.#exports.countRecords();
  }

  /** Takes the text for the scans that follow, unless it is too long. */
  load(xml: string): boolean {
    if (xml.length > MAX_LENGTH) return false;
    this.#memory.write(xml, this.#exports.input.value, 'utf16le');
    if (this.#exports.begin(xml.length)) this.names.length = 0;
    return true;
  }

  /** Returns where it stopped. */
  scan(from: number): number {
    const end = this.#exports.scan(from);
    for (let name = this.names.length; name < this.#exports.countNames(); name++) {
      const at = this.#exports.spellings.value + BYTES_PER_SPELLING * name;
      const units = new Uint16Array(this.#memory.buffer, at + 2, this.#memory.readUInt16LE(at));
      this.names.push(intern(String.fromCharCode(...units)));
    }
    return end;
  }
}
