// Transfer encodings (RFC 2045, section 6) and encoded words (RFC 2047). "Raw" strings hold one byte
// in each character, since a message has no one charset.
import { decodeText } from '@weblode/text/charset';

const WORD = /=\?([^?\s]+)\?([bq])\?([^?]*)\?=/gi;
const RUN_OF_WORDS = new RegExp(`${WORD.source}(?:\\s*${WORD.source})*`, 'gi');

export function decodeTransfer(body: Buffer, encoding: string = ''): Buffer {
  const name = encoding.trim().toLowerCase();
  if (name === 'base64') return decodeBase64(body.toString('latin1'));
  if (name === 'quoted-printable')
    return unescapeBytes(body.toString('latin1').replace(/=[ \t]*\r?\n/g, ''), '=');
  return /^(?:x-)?uue/.test(name) ? decodeUu(body.toString('latin1')) : body;
}

/** Replaces each marker and its two hex digits by that byte. */
export function unescapeBytes(raw: string, marker: '=' | '%'): Buffer {
  const escapes = new RegExp(`${marker}([\\da-f]{2})`, 'gi');
  return Buffer.from(
    raw.replace(escapes, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
    'latin1',
  );
}

/** Decodes the encoded words in a header, passing each run of them through `protect`. */
export function decodeWords(header: string, protect: (text: string) => string = String): string {
  return header.replace(RUN_OF_WORDS, (run) => {
    // Senders split characters between words, so neighbours in one charset are decoded as one.
    const groups: { charset: string; parts: Buffer[] }[] = [];
    for (const [, label, encoding, data] of run.matchAll(WORD)) {
      const charset = label.split('*')[0].toLowerCase();
      const bytes =
        encoding.toLowerCase() === 'b'
          ? decodeBase64(data)
          : unescapeBytes(data.replaceAll('_', ' '), '=');
      // Each ISO 2022 word is complete, and two of its escapes in a row are an error.
      if (groups.at(-1)?.charset === charset && !charset.includes('2022'))
        groups[groups.length - 1].parts.push(bytes);
      else groups.push({ charset, parts: [bytes] });
    }
    return protect(
      groups
        .map(({ charset, parts }) => decodeText(Buffer.concat(parts), { declared: charset }).text)
        .join(''),
    );
  });
}

/** Some senders pad each line, and Node stops at the first padding. */
function decodeBase64(raw: string): Buffer {
  return Buffer.concat((raw.match(/[^=]+/g) ?? []).map((part) => Buffer.from(part, 'base64')));
}

function decodeUu(raw: string): Buffer {
  const lines = raw.split(/\r?\n/).filter((line) => /^[!-M][ -`]+$/.test(line));
  return Buffer.concat(
    lines.map((line) => {
      const [length, ...digits] = [...line].map((character) => (character.charCodeAt(0) - 32) & 63);
      return Buffer.alloc(length).map((_, index) => {
        const at = Math.floor((index * 4) / 3);
        return ((digits[at] << 6) | digits[at + 1]) >> (4 - 2 * (index % 3));
      });
    }),
  );
}
