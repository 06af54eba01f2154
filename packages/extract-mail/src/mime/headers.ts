// Header fields (RFC 5322, section 2.2), which Outlook messages keep too.
import { isUtf8 } from 'node:buffer';
import type { Output } from '@weblode/extract-core';
import { decodeText } from '@weblode/text/charset';
import libmime from 'libmime';
import { addressParser } from 'postal-mime';

export type Header = readonly [name: string, value: string];

/** Far above any real field, and a bound on the work of reading one. */
const MAX_FIELD_LENGTH = 65_536;
const ENCODED_WORDS = /(?:=\?[^?\s]+\?[bq]\?[^?]*\?=(?:\s+(?==\?))?)+/gi;
const ESCAPE = 0x1b;

export function readHeaders(block: Buffer): Header[] {
  const unfolded = decodeHeaderBytes(block, block).replace(/\r?\n(?=[ \t])/g, '');
  const fields = unfolded.matchAll(/^([!-9;-~]+)[ \t]*:([^\n]*)/gm);
  return Array.from(fields, ([, name, value]) => [name, value.slice(0, MAX_FIELD_LENGTH).trim()]);
}

/** Eight-bit fields are read as UTF-8, or else in the charset that their block names. */
export function decodeHeaderBytes(bytes: Buffer, block: Buffer): string {
  if (isUtf8(bytes) && !bytes.includes(ESCAPE)) return bytes.toString().replace(/^\ufeff/, '');
  return decodeText(bytes, { declared: /charset="?([\w-]+)/i.exec(block.toString('latin1'))?.[1] })
    .text;
}

export function headerOf(headers: readonly Header[], wanted: string): string | undefined {
  return headers.find(([name]) => name.toLowerCase() === wanted)?.[1];
}

/** The people in a list of addresses, with groups flattened. */
export function mailboxesOf(headers: readonly Header[], wanted: string): Mailbox[] {
  // A decoded name may hold commas and quotes, so it stays encoded while the list is split.
  const asUtf8 = (words: string): string =>
    `=?utf-8?b?${Buffer.from(libmime.decodeWords(words)).toString('base64')}?=`;
  return headers
    .filter(([name]) => name.toLowerCase() === wanted)
    .flatMap(([, value]) => addressParser(value.replace(ENCODED_WORDS, asUtf8), { flatten: true }));
}

export function recordRawHeaders(headers: readonly Header[], output: Output): void {
  for (const [name, value] of headers)
    output.add(`Message:Raw-Header:${name}`, libmime.decodeWords(value));
}

export interface Mailbox {
  readonly name?: string;
  readonly address?: string;
}

/** What every kind of message says about itself. */
export interface Envelope {
  readonly subject: string | undefined;
  readonly date: Date | undefined;
  readonly from: readonly Mailbox[];
  readonly to: readonly Mailbox[];
  readonly cc: readonly Mailbox[];
  readonly bcc: readonly Mailbox[];
}

export function recordEnvelope(
  { subject, date, from, to, cc, bcc }: Envelope,
  output: Output,
): void {
  output.set('dc:title', subject);
  output.set('dc:subject', subject);
  output.set('dcterms:created', date);
  for (const mailbox of from) {
    output.add('dc:creator', formatMailbox(mailbox));
    output.add('Message-From', formatMailbox(mailbox));
    output.add('Message:From-Name', mailbox.name);
    output.add('Message:From-Email', mailbox.address);
  }
  for (const [field, mailboxes] of Object.entries({ To: to, Cc: cc, Bcc: bcc })) {
    for (const mailbox of mailboxes) {
      output.add(`Message-${field}`, formatMailbox(mailbox));
      output.add('Message-Recipient-Address', mailbox.address);
    }
  }
}

export function formatMailbox({ name, address }: Mailbox): string {
  return name && address && name !== address ? `${name} <${address}>` : name || address || '';
}
