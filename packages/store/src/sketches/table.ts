export interface SketchTables {
  sketches: {
    key: number;
    recipe: string;
    fingerprint: string;
    /** Little-endian 32-bit words, whatever machine wrote them. */
    minima: Uint8Array;
  };
}

export function encodeMinima(minima: Uint32Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(minima.byteLength));
  for (let i = 0; i < minima.length; i++) view.setUint32(4 * i, minima[i], true);
  return new Uint8Array(view.buffer);
}

export function decodeMinima(bytes: Uint8Array): Uint32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const minima = new Uint32Array(bytes.byteLength / 4);
  for (let i = 0; i < minima.length; i++) minima[i] = view.getUint32(4 * i, true);
  return minima;
}
