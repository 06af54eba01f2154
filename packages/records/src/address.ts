import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where a cell says that a document is. */
export interface Address {
  readonly kind: 'url' | 'path';
  /** A whole URL without its fragment, or an absolute path. */
  readonly location: string;
}

const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const HOST =
  /^(?:\/\/)?(localhost|\[[\da-f:]+\]|\d+(?:\.\d+){3}|(?:[\p{L}\p{M}\p{N}_-]+\.)+\p{L}[\p{L}\p{M}\p{N}-]+\.?)(:\d+)?(?=$|[/?#])/iu;
const PATH = /^(?:\.{0,2}[/\\](?!\/)|[a-z]:[/\\])|[/\\].*\.\w{2,5}$/i;
const FILE_NAME = /^[^/]*\.(?:x?html?|txt|md|pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|eml|xml|epub)$/i;
const COMMON_HOST = /^www\.|\.(?:com|org|net|edu|gov|info|[a-z]{2})$/i;
const WRAPPED = /^["'<“‘]\s*(.*?)\s*["'>”’]$|^["“]\s*(.*)$|^([^"]*?)\s*["”]$/;

/** Removes the quotes or angle brackets that someone typed around a value. */
export function unwrapped(cell: string): string {
  const [, both, opened, closed] = WRAPPED.exec(cell.trim()) ?? [];
  return both ?? opened ?? closed ?? cell.trim();
}

/** Reads a web URL, with or without its scheme, or gives null. */
export function parseUrl(cell: string): string | null {
  const text = unwrapped(cell);
  const whole = SCHEME.test(text) ? text : withScheme(text);
  // The URL parser would join the lines of a cell, or two URLs with a space between them.
  if (whole === null || /[\n\t]|\shttps?:\/\//i.test(whole) || !URL.canParse(whole)) return null;
  const url = new URL(whole);
  url.hash = '';
  return /^https?:$/.test(url.protocol) && !/[,;|]/.test(url.host) ? url.href : null;
}

/** Reads a URL or a path. A relative path is looked for in `folder`, then in the current one. */
export function parseAddress(cell: string, folder: string): Address | null {
  const text = unwrapped(cell);
  if (/^file:\/\/\//i.test(text) && !/%2f/i.test(text)) {
    return { kind: 'path', location: fileURLToPath(text) };
  }
  const existing = existingPath(text, folder);
  const url = existing ? null : parseUrl(text);
  if (url) return { kind: 'url', location: url };
  if (!existing && (SCHEME.test(text) || !looksLikePath(text))) return null;
  return { kind: 'path', location: existing ?? resolve(folder, text) };
}

/** How surely a cell is an address: a label such as `rec.autos` can look like a host too. */
export function addressLikeness(cell: string): number {
  const text = unwrapped(cell);
  if (SCHEME.test(text)) return 4;
  const [start, host] = HOST.exec(text) ?? [];
  if (looksLikePath(text)) return 3;
  if (start === undefined) return 0;
  if (text !== host || COMMON_HOST.test(host)) return 3;
  return isIP(host) ? 1 : 2;
}

function withScheme(text: string): string | null {
  const [, host, port] = HOST.exec(text) ?? [];
  if (host === undefined || FILE_NAME.test(text)) return null;
  const local = host === 'localhost' || host.startsWith('[') || isIP(host) !== 0;
  const secure = port ? port === ':443' : !local;
  return `${secure ? 'https' : 'http'}://${text.replace(/^\/\//, '')}`;
}

function looksLikePath(text: string): boolean {
  return PATH.test(text) || FILE_NAME.test(text);
}

function existingPath(text: string, folder: string): string | undefined {
  if (text === '' || SCHEME.test(text)) return undefined;
  const spellings = [text, text.replaceAll('\\', '/')];
  return spellings
    .flatMap((path) => [resolve(folder, path), resolve(path)])
    .find((path) => existsSync(path));
}
