import type { Output, Parse } from '@weblode/extract-core';
import libmime from 'libmime';
import { type Header, headerOf, mailboxesOf, recordEnvelope, recordRawHeaders } from './headers.js';
import { contentOf, type Part, splitMessage } from './parts.js';

const BODY_TYPES = ['text/plain', 'text/enriched', 'text/html'];
/** Parts of a bounce or a receipt that are text for people to read. */
const REPORT_TYPES = [
  'message/delivery-status',
  'message/disposition-notification',
  'text/rfc822-headers',
];

export const parse: Parse = async (source, output, { limits }) => {
  const message = await splitMessage(await source.bytes(), limits);
  recordHeaders(message.headers, output);
  let hasPage = false;
  for (const part of leavesOf(message, output)) {
    const isBody = isBodyText(part);
    const essence = isBody && part.type !== 'text/html' ? 'text/plain' : part.type;
    // Programs label text ASCII without looking at it, so that label is left to detection.
    const charset = (part.node.charset || '').replace(/^(?:us-)?ascii$/i, '');
    const resource = {
      content: contentOf(part),
      name: part.name,
      type: charset ? `${essence}; charset=${charset}` : essence,
    };
    // The pages after the first in a web archive are its frames.
    const isFrame = hasPage && headerOf(part.headers, 'content-location') !== undefined;
    if (isBody && !isFrame) await output.inline(resource);
    else await output.embed(resource);
    hasPage ||= part.type === 'text/html';
  }
};

function recordHeaders(headers: readonly Header[], output: Output): void {
  const [from, to, cc, bcc] = ['from', 'to', 'cc', 'bcc'].map((name) => mailboxesOf(headers, name));
  const subject = libmime.decodeWords(headerOf(headers, 'subject') ?? '');
  const date = parseDate(headerOf(headers, 'date'));
  recordEnvelope({ subject, date, from, to, cc, bcc }, output);
  const others = headers.filter(([name]) => !/^(?:from|to|cc|bcc|subject|date)$/i.test(name));
  recordRawHeaders(others, output);
}

/** A date that names no zone is taken as UTC, so that it does not depend on where it is read. */
function parseDate(field: string = ''): Date {
  const text = field.slice(0, 100).replace(/\(.*/, '').trim();
  return new Date(
    /(?:\s[+-]\d{4}|[+-]\d\d:\d\d|\b(?:UTC?|GMT|[ECMP][SD]T)\b.*|\dZ)$/i.test(text)
      ? text
      : `${text.replace(/ [A-Z]{3,5}$/, '')} UTC`,
  );
}

/** The parts that hold content, in order, leaving out the alternatives that were not chosen. */
function leavesOf(part: Part, output: Output): Part[] {
  if (isEncrypted(part)) {
    output.warn(
      'encrypted',
      'The content is encrypted with S/MIME or OpenPGP, so only the headers were read.',
    );
    return [];
  }
  const isMultipart = part.type.startsWith('multipart/');
  if (part.children.length === 0) return [isMultipart ? { ...part, type: 'text/plain' } : part];
  if (!part.isClosed) output.warn('truncated', 'The message ends before its last part does.');
  const branches = part.children.map((child) => leavesOf(child, output));
  // The library follows a boundary even where the type is not a multipart.
  if (!isMultipart) return [part, ...branches.flat()];
  return part.type === 'multipart/alternative' ? chooseAlternative(branches) : branches.flat();
}

/** Keeps the richest text, and whatever is not text, such as an invitation, from every branch. */
function chooseAlternative(branches: readonly Part[][]): Part[] {
  const rankOf = (part: Part): number =>
    isBodyText(part) && part.body.some((chunk) => chunk.some((byte) => byte > 0x20))
      ? BODY_TYPES.indexOf(part.type)
      : -1;
  const ranks = branches.map((parts) =>
    parts.reduce((best, part) => Math.max(best, rankOf(part)), -1),
  );
  const chosen = ranks.lastIndexOf(ranks.reduce((a, b) => Math.max(a, b)));
  return branches.flatMap((parts, index) =>
    index === chosen ? parts : parts.filter((part) => !isBodyText(part)),
  );
}

function isBodyText({ type, node, name }: Part): boolean {
  return (
    node.disposition !== 'attachment' &&
    !name &&
    (BODY_TYPES.includes(type) || REPORT_TYPES.includes(type))
  );
}

function isEncrypted({ type, headers }: Part): boolean {
  return (
    type === 'multipart/encrypted' ||
    /enveloped-data/i.test(headerOf(headers, 'content-type') ?? '')
  );
}
