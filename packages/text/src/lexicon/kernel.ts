import { KERNEL_BASE64 } from '../generated/kernel.js';
import { normalize } from '../normalize.js';
import { splitRun, WORD_RUN } from '../words.js';
import { describe } from './characters.js';
import type { Numbering } from './plain.js';

/** See `assembly/index.ts`. */
interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  setSeeds(a: number, b: number, c: number, d: number): void;
  reserve(byteLength: number): number;
  numberWords(byteLength: number, stage: number): number;
  numberWhole(byteLength: number): number;
  numbersStart(): number;
  wordCount(): number;
  spellingsStart(): number;
  spellingsEnd(): number;
}

// TypeScript declares WebAssembly only together with the whole DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

// The stages of a text, as in `assembly/index.ts`.
const RAW = 0;
const NORMALIZED = 1;
const CUT = 2;

/** The kernel's memory never shrinks, so a longer text goes in pieces, cut at white space. */
const PIECE = 1 << 18;
const WHITE_SPACE = /[ \t\n]/g;
/** A word that the kernel cannot hold as it is, or could take for such a word in quotation marks. */
const NEEDS_QUOTING = /^$|["\0\p{Cs}]/u;

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder();
let compiled: object | undefined;

/** Null where WebAssembly's SIMD is missing or forbidden, or memory short. */
export function createKernelNumbering(): Numbering | null {
  try {
    compiled ??= new WebAssembly.Module(
      Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0)),
    );
    return new KernelNumbering(new WebAssembly.Instance(compiled, { host: { describe } }).exports);
  } catch {
    return null;
  }
}

class KernelNumbering implements Numbering {
  readonly terms: string[] = [];
  readonly #kernel: Kernel;
  /** How many bytes of the kernel's spellings `terms` has. */
  #spelled = 0;
  // Views of the kernel's memory. They become empty when it grows.
  #room = new Uint8Array(0);
  #integers = new Int32Array(0);

  constructor(kernel: Kernel) {
    const seed = (): number => Math.random() * 2 ** 32;
    kernel.setSeeds(seed(), seed(), seed(), seed());
    this.#kernel = kernel;
  }

  numbersOf(text: string): number[] {
    if (text.length <= PIECE) return this.#numberPiece(text);
    const numbers: number[] = [];
    for (let start = 0; start < text.length; ) {
      WHITE_SPACE.lastIndex = start + PIECE;
      const end = WHITE_SPACE.exec(text)?.index ?? text.length;
      for (const number of this.#numberPiece(text.slice(start, end))) numbers.push(number);
      start = end;
    }
    return numbers;
  }

  numberOf(word: string): number {
    const kernel = this.#kernel;
    const key = NEEDS_QUOTING.test(word) ? JSON.stringify(word) : word;
    const number = kernel.numberWhole(this.#write(key));
    if (number === this.terms.length) {
      this.terms.push(word);
      this.#spelled = kernel.spellingsEnd() - kernel.spellingsStart();
    }
    return number;
  }

  #numberPiece(text: string): number[] {
    const kernel = this.#kernel;
    const count = this.#numberWords(text);
    if (this.#integers.length === 0) this.#integers = new Int32Array(kernel.memory.buffer);
    if (kernel.wordCount() > this.terms.length) this.#takeNewWords();
    const integers = this.#integers;
    const first = kernel.numbersStart() >>> 2;
    const numbers = new Array<number>(count);
    for (let i = 0; i < count; i++) numbers[i] = integers[first + i];
    return numbers;
  }

  /** Most texts need only the first stage, which is much the quickest. */
  #numberWords(text: string): number {
    const rawCount = this.#kernel.numberWords(this.#write(text), RAW);
    if (rawCount >= 0) return rawCount;
    const normalized = normalize(text);
    const count = this.#kernel.numberWords(this.#write(normalized), NORMALIZED);
    if (count >= 0) return count;
    const cut = (normalized.match(WORD_RUN) ?? []).flatMap(splitRun);
    return this.#kernel.numberWords(this.#write(cut.join(' ')), CUT);
  }

  /** Returns the length in bytes. */
  #write(text: string): number {
    const most = 3 * text.length + 1;
    if (this.#room.length < most) {
      const start = this.#kernel.reserve(most) >>> 0;
      this.#room = new Uint8Array(this.#kernel.memory.buffer, start, most);
    }
    return encoder.encodeInto(text, this.#room).written;
  }

  #takeNewWords(): void {
    const start = (this.#kernel.spellingsStart() >>> 0) + this.#spelled;
    const length = (this.#kernel.spellingsEnd() >>> 0) - start;
    const spellings = decoder.decode(new Uint8Array(this.#integers.buffer, start, length - 1));
    for (const word of spellings.split('\0')) this.terms.push(word);
    this.#spelled += length;
  }
}
