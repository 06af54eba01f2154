import { decodeLatin1 } from '../binary/byte-reader.js';
import { sniffMarkup } from './markup.js';
import { isTextType } from './media-types.js';

const SAMPLE_BYTES = 16 * 1024;
const MAX_SHARE_OF_CONTROLS = 0.02;
const MAX_SHARE_IF_SAID = 0.06;

/**
 * The start of a file as a string in which ASCII is right, whatever the encoding. That is all
 * that detection needs, and it costs no guess at the charset.
 */
export function readTextHead(head: Uint8Array, maxBytes = SAMPLE_BYTES): string {
  const bytes = head.subarray(0, maxBytes);
  const order = utf16Order(bytes);
  if (!order) return decodeLatin1(bytes).replace(/^\xef\xbb\xbf/, '');
  const units = Buffer.from(bytes.subarray(0, bytes.length & ~1));
  return (order === 'big' ? units.swap16() : units).toString('utf16le').replace(/^\ufeff/, '');
}

/** Text in any encoding has next to no control characters; compressed data has one in ten. */
export function isText(start: string, isSaidToBeText = false): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is counted
  const controls = start.match(/[\0-\x07\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return controls <= start.length * (isSaidToBeText ? MAX_SHARE_IF_SAID : MAX_SHARE_OF_CONTROLS);
}

function utf16Order(bytes: Uint8Array): 'big' | 'little' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big';
  // With no byte order mark, the zeros of spaces and Latin letters all fall on one side.
  const length = Math.min(bytes.length, 1024);
  const zeros = [0, 0];
  for (let i = 0; i < length; i++) if (bytes[i] === 0) zeros[i & 1]++;
  const [even, odd] = zeros;
  if (Math.max(even, odd) < length / 8 || Math.min(even, odd) * 20 >= Math.max(even, odd))
    return null;
  return odd > even ? 'little' : 'big';
}

const MAIL_HEADERS =
  /^(?:from|to|cc|subject|date|received|return-path|message-id|mime-version|delivered-to|content-type|reply-to|sender|newsgroups):/gim;
const HEADER_BLOCK = /^(?:[!-9;-~]+:.*\r?\n(?:[ \t].*\r?\n)*)+/;
const MBOX_SEPARATOR = /^From \S.*\r?\n(?=[!-9;-~]+:)/;

/** The type of a file that holds text. Hints decide only where the text itself does not. */
export function detectTextType(start: string, hints: readonly string[], declared: string): string {
  const markup = sniffMarkup(start);
  // Browsers read whatever is served as HTML as HTML, and so do the people who crawl it.
  if (markup?.type === 'application/xhtml+xml' && declared === 'text/html') return declared;
  if (markup?.certain) {
    const isGeneric = markup.type === 'application/xml';
    const refines = (hint: string): boolean => hint.endsWith('+xml') || hint === 'text/html';
    return (isGeneric && hints.find(refines)) || markup.type;
  }
  const announced = sniffPlaylist(start) ?? sniffMail(start);
  if (announced) return announced;
  const textual = hints.filter(isTextType);
  return textual.find((hint) => hint !== 'text/plain') ?? markup?.type ?? 'text/plain';
}

function sniffPlaylist(start: string): string | null {
  if (/^\s*\[playlist\]/i.test(start)) return 'audio/x-scpls';
  if (!/^\s*#EXTM3U/.test(start)) return null;
  return start.includes('#EXT-X-') ? 'application/vnd.apple.mpegurl' : 'audio/x-mpegurl';
}

function sniffMail(start: string): string | null {
  if (MBOX_SEPARATOR.test(start)) return 'application/mbox';
  const headers = start.match(HEADER_BLOCK)?.[0] ?? '';
  const known = new Set(headers.match(MAIL_HEADERS)?.map((name) => name.toLowerCase()));
  // A memo also starts with To, From and Subject, but has no addresses and no transport headers.
  const wasSent = /@|^(?:mime-version|received|message-id):/im.test(headers);
  return known.size >= 2 && wasSent ? 'message/rfc822' : null;
}
