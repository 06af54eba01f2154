import type { IncomingHttpHeaders } from 'node:http';

const PARAMETER = /(?:^|;)\s*([\w*-]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^;]*))/gs;
/** tika-python writes the name as Python prints bytes, without any other quoting. */
const PYTHON_BYTES = /filename=b(['"])(.*)\1\s*$/s;

/** The name that a request or a part of a form gives its file, without any folders. */
export function fileNameOf(headers: IncomingHttpHeaders): string | undefined {
  const name =
    nameIn(headers['content-disposition'] ?? '') ?? asUtf8(String(headers['file-name'] ?? ''));
  return baseName(name) || undefined;
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).trim();
}

/** The parameters of a header such as Content-Type, with their names in lower case. */
export function parametersOf(header: string): Map<string, string> {
  return new Map(
    Array.from(header.matchAll(PARAMETER), ([, name, quoted, bare]) => [
      name.toLowerCase(),
      // Browsers leave the backslashes of a Windows path unescaped.
      quoted?.replace(/\\(["\\])/g, '$1') ?? bare.trim(),
    ]),
  );
}

/** Node reads a header as Latin-1, while most clients write UTF-8. */
export function asUtf8(value: string): string {
  if (/[^\0-\xff]/.test(value)) return value;
  const decoded = Buffer.from(value, 'latin1').toString();
  return decoded.includes('\uFFFD') ? value : decoded;
}

function nameIn(disposition: string): string | undefined {
  const literal = PYTHON_BYTES.exec(disposition)?.[2];
  if (literal !== undefined) return asUtf8(literal.replace(/\\(x[\da-f]{2}|.)/g, unescapePython));
  const parameters = parametersOf(disposition);
  // RFC 8187: charset'language'percent-encoded
  const extended = /^[\w-]*'[\w-]*'(.+)$/s.exec(parameters.get('filename*') ?? '')?.[1];
  const name =
    extended?.replace(/%([\da-f]{2})/gi, (_, hex) => byteOf(hex)) ?? parameters.get('filename');
  return name && asUtf8(name);
}

function unescapePython(_: string, sequence: string): string {
  if (sequence.length === 3) return byteOf(sequence.slice(1));
  return { n: '\n', r: '\r', t: '\t' }[sequence] ?? sequence;
}

function byteOf(hex: string): string {
  return String.fromCharCode(Number.parseInt(hex, 16));
}
