import { isUtf8 } from 'node:buffer';

/** Decodes strings whose format names no encoding, or a wrong one. It is guessed from them all. */
export async function decodeTogether(strings: readonly Buffer[]): Promise<string[]> {
  if (strings.every((bytes) => isUtf8(bytes))) return strings.map(String);
  const { createDecoder, detectCharset } = await import('@weblode/text/charset');
  const sample = Buffer.concat(strings);
  // A lone accented letter is too little to guess from; other scripts show as runs of high bytes.
  const isLatin = !/[\x80-\xff]{3}|(?:[\x80-\xff].){3}/.test(sample.toString('latin1'));
  const decoder = createDecoder(isLatin ? 'windows-1252' : detectCharset(sample));
  return strings.map((bytes) => decoder.decode(bytes));
}
