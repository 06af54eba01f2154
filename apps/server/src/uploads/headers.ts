import type { IncomingHttpHeaders } from 'node:http';
import { win32 } from 'node:path';
import { parse } from 'content-disposition';

/** tika-python writes the name as Python prints bytes, without any other quoting. */
const PYTHON_BYTES = /filename=b(['"])(.*)\1\s*$/s;

/** The name that a request or a part of a form gives its file, without any folders. */
export function fileNameOf(headers: IncomingHttpHeaders): string | undefined {
  const name = nameIn(headers['content-disposition'] ?? '') ?? String(headers['file-name'] ?? '');
  return win32.basename(`/${asUtf8(name)}`).trim() || undefined;
}

/** Node reads a header as Latin-1, while most clients write UTF-8. */
export function asUtf8(value: string): string {
  if (/[^\0-\xff]/.test(value)) return value;
  const decoded = Buffer.from(value, 'latin1').toString();
  return decoded.includes('\uFFFD') ? value : decoded;
}

function nameIn(disposition: string): string | undefined {
  const literal = PYTHON_BYTES.exec(disposition)?.[2];
  if (literal !== undefined) return literal.replace(/\\(x[\da-f]{2}|.)/g, unescapePython);
  // Some clients leave out the type, and browsers leave the backslashes of a path unescaped.
  const multipart = !disposition.includes('\\"');
  return parse(`attachment; ${disposition}`, { multipart }).parameters.filename;
}

function unescapePython(_: string, sequence: string): string {
  if (sequence.length === 3) return String.fromCharCode(Number.parseInt(sequence.slice(1), 16));
  return { n: '\n', r: '\r', t: '\t' }[sequence] ?? sequence;
}

export function isForm({ 'content-type': type = '' }: IncomingHttpHeaders): boolean {
  return /^multipart\/form-data\b/i.test(type);
}

export function passwordOf(headers: IncomingHttpHeaders): string | undefined {
  // Proxies such as nginx drop a header with an underscore, as Tika's name for this one has.
  const { password, 'password-base64': encoded = headers['password_base64_utf-8'] } = headers;
  if (encoded !== undefined) return Buffer.from(String(encoded), 'base64').toString();
  return password === undefined ? undefined : asUtf8(String(password));
}
