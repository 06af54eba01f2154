/** What assembly/index.ts exports. Its arguments and results are addresses. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  prepare(length: number): number;
  parse(): void;
  writeTree(): number;
  writeText(): number;
  clearHeap(): void;
  createBuffer(byteLength: number): number;
  selectBlocks(...buffers: number[]): number;
}

// Node copies a string whole. A browser has no call for that.

/** The UTF-16 text at an address. */
export function textAt({ memory }: Kernel, address: number, byteLength: number): string {
  if (globalThis.Buffer)
    return globalThis.Buffer.from(memory.buffer, address, byteLength).toString('utf16le');
  const units = new Uint16Array(memory.buffer, address, byteLength / 2);
  return units.reduce((text, unit) => text + String.fromCharCode(unit), '');
}

export function writeText({ memory }: Kernel, address: number, text: string): void {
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
