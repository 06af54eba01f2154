/** Decodes what Office calls compressed Unicode: UTF-16 with each zero high byte left out. */
export function decodeLatin1(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}
