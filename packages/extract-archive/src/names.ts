import { isUtf8 } from 'node:buffer';

/** Decodes a Unix file name up to its first zero byte: as UTF-8 if it is that, or else Latin-1. */
export function decodeName(field: Buffer): string {
  const end = field.indexOf(0);
  const name = end < 0 ? field : field.subarray(0, end);
  return name.toString(isUtf8(name) ? 'utf8' : 'latin1');
}
