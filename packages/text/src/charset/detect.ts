import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { detect } from 'jschardet';

export interface CharsetHints {
  readonly declared?: string | null;
  readonly markup?: boolean;
}

export function detectCharset(bytes: Uint8Array, hints: CharsetHints = {}): string {
  const head = hints.markup ? String.fromCharCode(...bytes.subarray(0, 1024)) : '';
  const known =
    getBOMEncoding(bytes) ??
    normalizeEncoding(hints.declared ?? '') ??
    normalizeEncoding(/(?:charset|encoding)=["']?([\w-]+)/i.exec(head)?.[1] ?? '');
  if (known) return known;
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return 'utf-8';
  } catch {
    return normalizeEncoding(detect(bytes).encoding ?? '') ?? 'windows-1252';
  }
}
