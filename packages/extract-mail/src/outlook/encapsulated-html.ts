// Outlook often keeps an HTML body only inside RTF, from which it can be recovered ([MS-OXRTFEX] 2.2.3).
import { decodeCodePage } from '@weblode/extract-core/binary';

/** The HTML that the RTF was made from, or undefined if it was not made from any, or is damaged. */
export async function recoverHtml(rtf: Uint8Array): Promise<string | undefined> {
  if (!Buffer.from(rtf.subarray(0, 200)).includes('\\fromhtml')) return undefined;
  const { deEncapsulateSync } = await import('rtf-stream-parser');
  const decode = (bytes: Buffer, name: string): string =>
    decodeCodePage(bytes, Number(name.replace('cp', '')));
  // The library would print a complaint about each broken escape.
  const text = Buffer.from(rtf)
    .toString('latin1')
    .replace(/(\\\\)|\\'(?![\da-f]{2})/gi, '$1');
  try {
    return String(
      deEncapsulateSync(Buffer.from(text, 'latin1'), { decode, mode: 'html', warn: () => {} }).text,
    );
  } catch {
    return undefined;
  }
}
