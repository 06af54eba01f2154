import { type Api, type Instance, instantiate, type Kernel, type Memory } from './wasm.js';

/** A function that fills a buffer if it is large enough, and answers with the size it needs. */
type Getter = (buffer: number, size: number) => number;

const SCRATCH_SIZE = 1024;
export const DRAWING_SIZE = 2 ** 20;
/** WebAssembly memory never shrinks, so an instance that has grown past this is not used again. */
const MAX_KEPT_MEMORY = 128 * 2 ** 20;

/** One instance of PDFium, with the means to pass strings and files in and out of its memory. */
export class Pdfium {
  readonly api: Api;
  readonly kernel: Kernel;
  /** Room for a call's results. It is valid until the next call. */
  readonly scratch: number;
  /** Room for the graphics of one page. */
  readonly drawing: number;
  /** Set after a trap, which leaves the memory in an unknown state. */
  isBroken = false;
  readonly #files: Map<number, Uint8Array>;
  readonly #names = new Map<string, number>();
  readonly #readBlock: number;
  readonly #memory: Memory;
  #view: Buffer = Buffer.alloc(0);
  #floats: Float32Array = new Float32Array(0);

  static async start(): Promise<Pdfium> {
    const files = new Map<number, Uint8Array>();
    const readBlock = (file: number, at: number, to: number, size: number): number => {
      const block = files.get(file)?.subarray(at, at + size);
      if (block?.length !== size) return 0;
      pdfium.memory.set(block, to);
      return 1;
    };
    const pdfium = new Pdfium(await instantiate(readBlock), files);
    return pdfium;
  }

  private constructor(instance: Instance, files: Map<number, Uint8Array>) {
    this.api = instance.api;
    this.kernel = instance.kernel;
    this.scratch = this.api.malloc(SCRATCH_SIZE);
    this.drawing = this.api.malloc(DRAWING_SIZE);
    this.#memory = instance.memory;
    this.#readBlock = instance.readBlock;
    this.#files = files;
  }

  /** Do not keep it across a call: memory moves when it grows. */
  get memory(): Buffer {
    if (this.#view.length === 0) this.#view = Buffer.from(this.#memory.buffer);
    return this.#view;
  }

  /** The scratch space as floats. Do not keep it across a call either. */
  get floats(): Float32Array {
    if (this.#floats.length === 0)
      this.#floats = new Float32Array(this.#memory.buffer, this.scratch, SCRATCH_SIZE / 4);
    return this.#floats;
  }

  /** A C string that lasts, for the fixed keys of dictionaries. */
  name(text: string): number {
    const pointer = this.#names.get(text) ?? this.allocateString(text);
    this.#names.set(text, pointer);
    return pointer;
  }

  /** The caller frees it. */
  allocateString(text: string): number {
    const bytes = Buffer.from(`${text}\0`);
    const pointer = this.allocate(bytes.length);
    this.memory.set(bytes, pointer);
    return pointer;
  }

  allocate(size: number): number {
    const pointer = this.api.malloc(size);
    if (!pointer) throw new Error('PDFium ran out of memory.');
    return pointer;
  }

  /** Lets PDFium read a file where it lies. Gives an FPDF_FILEACCESS, to be closed after use. */
  openFile(bytes: Uint8Array): number {
    const file = this.allocate(12);
    for (const [i, field] of [bytes.length, this.#readBlock, file].entries()) {
      this.memory.writeUInt32LE(field, file + i * 4);
    }
    this.#files.set(file, bytes);
    return file;
  }

  closeFile(file: number): void {
    this.#files.delete(file);
    this.api.free(file);
  }

  text(get: Getter, encoding: BufferEncoding = 'utf16le'): string {
    const size = get(this.scratch, SCRATCH_SIZE);
    const bytes =
      size > SCRATCH_SIZE
        ? this.bytes(size, get)
        : this.memory.subarray(this.scratch, this.scratch + size);
    return bytes.toString(encoding).replaceAll('\0', '');
  }

  /** A copy of the `size` bytes that `fill` writes. */
  bytes(size: number, fill: (buffer: number, size: number) => unknown): Buffer {
    const buffer = this.allocate(size + 1);
    try {
      fill(buffer, size);
      return Buffer.from(this.memory.subarray(buffer, buffer + size));
    } finally {
      this.api.free(buffer);
    }
  }
}

let current: Promise<Pdfium> | undefined;

/** The shared instance. Documents may take turns on it, since every call runs to its end. */
export async function loadPdfium(): Promise<Pdfium> {
  current ??= Pdfium.start();
  const loading = current;
  const pdfium = await loading;
  if (!pdfium.isBroken && pdfium.memory.length <= MAX_KEPT_MEMORY) return pdfium;
  if (current === loading) current = Pdfium.start();
  return current;
}
