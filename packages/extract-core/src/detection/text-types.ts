import { sniffMarkup } from './markup.js';
import { isTextType } from './media-types.js';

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
