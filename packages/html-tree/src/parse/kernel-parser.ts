import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { KERNEL_BASE64 } from '../generated/kernel.js';
import { type Attributes, NO_ATTRIBUTES, type Tree, type TreeNode } from '../tree.js';
import { asksForQuirks } from './doctype.js';

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  prepare(length: number): number;
  parse(): number;
}

// TypeScript declares WebAssembly only together with the whole DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

/** An instance's memory never shrinks, so one that a huge page has grown is let go. */
const MOST_BYTES_KEPT = 32 * 2 ** 20;

/*
 * The kernel writes records of four numbers, in document order.
 *   element:   its name, parent, end, and list of attributes. That is the number of an earlier
 *              list or, negated, how many attribute records follow.
 *   attribute: its name, whether it has a character reference, and its value's start and end.
 *   text:      its flags with their bits flipped, parent, start and end.
 */
const RECORD = 4;
const HAS_REFERENCE = 1;
const CONTINUES = 2;

let compiled: object | undefined;
let kernel: Kernel | undefined;

/**
 * The tree that parse5 would build, or null for the rare page that is left to it: one with frames,
 * NUL characters or very deep nesting, say. So is every page where WebAssembly SIMD is forbidden.
 */
export function parseInKernel(source: string): Tree | null {
  let own: Kernel;
  let output: number;
  try {
    own = kernel ?? new Kernel();
    kernel = undefined;
    output = own.parse(source);
  } catch {
    return null;
  }
  if (own.byteLength <= MOST_BYTES_KEPT) kernel = own;
  return { nodes: own.readNodes(source, output) };
}

class Kernel {
  readonly #exports: Exports;
  /** By the kernel's number for them. */
  readonly #names: string[] = [];
  #numbers = new Int32Array(0);

  constructor() {
    compiled ??= new WebAssembly.Module(bytesOf(atob(KERNEL_BASE64)));
    const host = {
      asksForQuirks: (start: number, end: number) =>
        Number(asksForQuirks(this.#textAt(start, end - start)) ?? -1),
    };
    this.#exports = new WebAssembly.Instance(compiled, { host }).exports;
  }

  get byteLength(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  parse(source: string): number {
    const { memory, prepare, parse } = this.#exports;
    const start = prepare(source.length);
    writeUtf16(source, memory.buffer, start);
    const output = parse() / 4;
    if (this.#numbers.length === 0) this.#numbers = new Int32Array(memory.buffer);
    return output;
  }

  readNodes(source: string, output: number): TreeNode[] {
    const numbers = this.#numbers;
    const nodes: TreeNode[] = [];
    const lists = [NO_ATTRIBUTES];
    for (let at = output + 1, last = output + numbers[output]; at < last; at += RECORD) {
      const head = numbers[at];
      const parent = numbers[at + 1];
      if (head < 0) {
        let text = source.slice(numbers[at + 2], numbers[at + 3]);
        if (~head & HAS_REFERENCE) text = decodeHTML(text);
        if (~head & CONTINUES) text = (nodes.pop() as { text: string }).text + text;
        nodes.push({ text, parent });
        continue;
      }
      const end = numbers[at + 2];
      let list = numbers[at + 3];
      if (list < 0) {
        lists.push(this.#readAttributes(source, at + RECORD, -list));
        at -= list * RECORD;
        list = lists.length - 1;
      }
      nodes.push({ name: this.#nameAt(head), attributes: lists[list], parent, end });
    }
    return nodes;
  }

  #readAttributes(source: string, first: number, count: number): Attributes {
    const numbers = this.#numbers;
    const attributes: Record<string, string> = {};
    for (let at = first; at < first + count * RECORD; at += RECORD) {
      const value = source.slice(numbers[at + 2], numbers[at + 3]);
      attributes[this.#nameAt(numbers[at])] = numbers[at + 1] ? decodeHTMLAttribute(value) : value;
    }
    return attributes;
  }

  #nameAt(address: number): string {
    return this.#names[this.#numbers[address >> 2]] ?? this.#learnName(address >> 2);
  }

  #learnName(at: number): string {
    const [number, bytes, chars] = this.#numbers.subarray(at, at + 3);
    // A property's key is interned, and so is compared with other names by its address.
    [this.#names[number]] = Object.keys({ [this.#textAt(chars, bytes)]: true });
    return this.#names[number];
  }

  #textAt(address: number, bytes: number): string {
    const units = new Uint16Array(this.#exports.memory.buffer, address, bytes / 2);
    return units.reduce((text, unit) => text + String.fromCharCode(unit), '');
  }
}

function bytesOf(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

function writeUtf16(text: string, buffer: ArrayBuffer, start: number): void {
  // Node copies a string whole; a browser has no call for that.
  if (globalThis.Buffer)
    globalThis.Buffer.from(buffer, start, 2 * text.length).write(text, 'utf16le');
  else {
    const units = new Uint16Array(buffer, start, text.length);
    for (let i = 0; i < text.length; i++) units[i] = text.charCodeAt(i);
  }
}
