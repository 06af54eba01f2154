/** What assembly/index.ts exports. Its arguments and results are addresses. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  /** Not exported, but kept beside: the names met so far, by the kernel's number for them. */
  readonly names: string[];
  prepare(length: number): number;
  parse(): void;
  writeTree(): number;
  writeSheetRules(): number;
  writeText(hasTree: boolean): number;
  clearHeap(): void;
  createBuffer(byteLength: number): number;
  selectBlocks(...buffers: number[]): number;
}

// Node copies a string whole. A browser has no call for that.

const views = new WeakMap<ArrayBuffer, Buffer>();

function bytesOf({ memory: { buffer } }: Kernel): Buffer | undefined {
  if (!globalThis.Buffer) return undefined;
  if (!views.has(buffer)) views.set(buffer, globalThis.Buffer.from(buffer));
  return views.get(buffer);
}

/** The UTF-16 text at an address. */
export function textAt(kernel: Kernel, address: number, byteLength: number): string {
  const bytes = bytesOf(kernel);
  if (bytes) return bytes.toString('utf16le', address, address + byteLength);
  const units = new Uint16Array(kernel.memory.buffer, address, byteLength / 2);
  return units.reduce((text, unit) => text + String.fromCharCode(unit), '');
}

export function writeText(kernel: Kernel, address: number, text: string): void {
  if (bytesOf(kernel)?.write(text, address, 2 * text.length, 'utf16le') !== undefined) return;
  const units = new Uint16Array(kernel.memory.buffer, address, text.length);
  for (let i = 0; i < text.length; i++) units[i] = text.charCodeAt(i);
}

export function unitsOf(text: string): Uint16Array {
  const bytes = globalThis.Buffer?.from(text, 'utf16le');
  if (bytes) return new Uint16Array(bytes.buffer, bytes.byteOffset, text.length);
  return new Uint16Array(text.length).map((_, at) => text.charCodeAt(at));
}

export function fromBase64(base64: string): Uint8Array {
  return (
    globalThis.Buffer?.from(base64, 'base64') ??
    Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
  );
}

/** The name at an address among the kernel's `numbers`. */
export function nameAt(kernel: Kernel, numbers: Int32Array, address: number): string {
  return kernel.names[numbers[address >> 2]] ?? learnName(kernel, numbers.subarray(address >> 2));
}

function learnName(kernel: Kernel, [number, byteLength, address]: Int32Array): string {
  // A property's key is interned, and so is compared with other names by its address.
  [kernel.names[number]] = Object.keys({ [textAt(kernel, address, byteLength)]: true });
  return kernel.names[number];
}
