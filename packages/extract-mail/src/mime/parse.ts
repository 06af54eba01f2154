import {
  ExtractError,
  type Limits,
  limitExceeded,
  type Output,
  type ParseContext,
  type Source,
} from '@weblode/extract-core';
import { recordEnvelope } from '../envelope.js';
import { decodeWords } from './encodings.js';
import { contentOf, type Entity, readEntity, splitMultipart } from './entity.js';
import { type Header, headerOf, mailboxesOf } from './headers.js';

const MAX_NESTING = 64;
const BODY_TYPES = ['text/plain', 'text/enriched', 'text/html'];
/** Parts of a bounce or a receipt that are text for people to read. */
const REPORT_TYPES = [
  'message/delivery-status',
  'message/disposition-notification',
  'text/rfc822-headers',
];

export async function parseEml(
  source: Source,
  output: Output,
  { limits }: ParseContext,
): Promise<void> {
  const bytes = await source.bytes();
  const message = readEntity(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  recordHeaders(message.headers, output);
  let hasPage = false;
  for (const part of leavesOf(message, output, limits)) {
    const { value, parameters } = part.type;
    const isBody = isBodyText(part);
    const essence = isBody && value !== 'text/html' ? 'text/plain' : value;
    // Programs label text ASCII without looking at it, so that label is left to detection.
    const charset = parameters.get('charset')?.replace(/^(?:us-)?ascii$/i, '');
    const resource = {
      content: contentOf(part),
      name: part.name,
      type: charset ? `${essence}; charset=${charset}` : essence,
    };
    // The pages after the first in a web archive are its frames.
    const isFrame = hasPage && headerOf(part.headers, 'content-location') !== undefined;
    if (isBody && !isFrame) await output.inline(resource);
    else await output.embed(resource);
    hasPage ||= value === 'text/html';
  }
}

export function recordRawHeaders(headers: readonly Header[], output: Output): void {
  for (const [name, value] of headers) output.add(`Message:Raw-Header:${name}`, decodeWords(value));
}

function recordHeaders(headers: readonly Header[], output: Output): void {
  const [from, to, cc, bcc] = ['from', 'to', 'cc', 'bcc'].map((name) => mailboxesOf(headers, name));
  const subject = decodeWords(headerOf(headers, 'subject') ?? '');
  recordEnvelope(
    { subject, date: parseDate(headerOf(headers, 'date')), from, to, cc, bcc },
    output,
  );
  recordRawHeaders(
    headers.filter(([name]) => !/^(?:from|to|cc|bcc|subject|date)$/i.test(name)),
    output,
  );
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
function leavesOf(message: Entity, output: Output, limits: Limits): Entity[] {
  let count = 0;
  function visit(entity: Entity, depth: number): Entity[] {
    const { value } = entity.type;
    if (isEncrypted(entity)) {
      output.warn(
        'encrypted',
        'The content is encrypted with S/MIME or OpenPGP, so only the headers were read.',
      );
      return [];
    }
    if (!value.startsWith('multipart/')) return [entity];
    if (depth > MAX_NESTING)
      throw new ExtractError(
        'malformed',
        `The message nests its parts more than ${MAX_NESTING} deep.`,
      );
    const { parts, isClosed } = splitMultipart(entity);
    if (parts.length === 0) return [{ ...entity, type: { ...entity.type, value: 'text/plain' } }];
    if (!isClosed) output.warn('truncated', 'The message ends before its last part does.');
    count += parts.length;
    if (count > limits.maxEntries) throw limitExceeded('maxEntries', limits);
    const defaultType = value === 'multipart/digest' ? 'message/rfc822' : undefined;
    const branches = parts.map((part) => visit(readEntity(part, defaultType), depth + 1));
    return value === 'multipart/alternative' ? chooseAlternative(branches) : branches.flat();
  }
  return visit(message, 0);
}

/** Keeps the richest text, and whatever is not text, such as an invitation, from every branch. */
function chooseAlternative(branches: readonly Entity[][]): Entity[] {
  const rankOf = (part: Entity): number =>
    isBodyText(part) && part.body.some((byte) => byte > 0x20)
      ? BODY_TYPES.indexOf(part.type.value)
      : -1;
  const ranks = branches.map((parts) =>
    parts.reduce((best, part) => Math.max(best, rankOf(part)), -1),
  );
  const chosen = ranks.lastIndexOf(ranks.reduce((a, b) => Math.max(a, b)));
  return branches.flatMap((parts, index) =>
    index === chosen ? parts : parts.filter((part) => !isBodyText(part)),
  );
}

function isBodyText({ type, isAttachment, name }: Entity): boolean {
  return (
    !isAttachment && !name && (BODY_TYPES.includes(type.value) || REPORT_TYPES.includes(type.value))
  );
}

function isEncrypted({ type }: Entity): boolean {
  return (
    type.value === 'multipart/encrypted' ||
    /enveloped-data/i.test(type.parameters.get('smime-type') ?? '')
  );
}
