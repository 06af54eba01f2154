import { isUtf8 } from 'node:buffer';
import { bufferOf } from './entry.js';

const CP437_UPPER_HALF =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/**
 * Decodes entry names. The standard allows UTF-8 and code page 437, but archivers in Asia and
 * Russia write their local code page, which shows as long runs of bytes past ASCII.
 */
export async function decodeNames(names: readonly Uint8Array[]): Promise<string[]> {
  const decodeLegacy = await legacyDecoder(names.filter((name) => !isUtf8(name)));
  return names.map((name) => (isUtf8(name) ? bufferOf(name).toString() : decodeLegacy(name)));
}

async function legacyDecoder(names: Uint8Array[]): Promise<(name: Uint8Array) => string> {
  const sample = Buffer.concat(names.slice(0, 1000).flatMap((name) => [name, Buffer.from(' ')]));
  if (!/[\x80-\xff]{3}|(?:[\x80-\xff].){3}/.test(sample.toString('latin1'))) return decodeCp437;
  const { decodeText, detectCharset } = await import('@weblode/text/charset');
  const charset = detectCharset(sample);
  if (charset === 'windows-1252') return decodeCp437;
  return (name: Uint8Array): string => decodeText(name, { charset }).text;
}

function decodeCp437(name: Uint8Array): string {
  return bufferOf(name)
    .toString('latin1')
    .replace(/[\x80-\xff]/g, (byte) => CP437_UPPER_HALF[byte.charCodeAt(0) - 0x80]);
}
