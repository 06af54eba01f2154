// A message's tree of parts (RFC 2045 and 2046).

import { isUtf8 } from 'node:buffer';
import { checkLimit, ExtractError, type Limits } from '@weblode/extract-core';
import mailsplit, { type MimeNode, type SplitterChunk } from '@zone-eu/mailsplit';
import libbase64 from 'libbase64';
import libqp from 'libqp';
import { decodeHeaderBytes, type Header, headerOf, readHeaders } from './headers.js';

export interface Part {
  readonly node: MimeNode;
  readonly headers: readonly Header[];
  readonly name: string | undefined;
  /** In lower case, without parameters. */
  readonly type: string;
  readonly children: Part[];
  /** Whether the message holds a multipart's last delimiter. */
  readonly isClosed: boolean;
  /** Still in its transfer encoding. That of a multipart is its delimiters and the text round them. */
  readonly body: Buffer[];
}

const MAX_NESTING = 64;
const TOO_DEEP = `The message nests its parts more than ${MAX_NESTING} deep.`;
const FIRST_LINE = /^(?:\xef\xbb\xbf)?(?:[!-9;-~]+[ \t]*:|>?From |\r?\n)/;

export async function splitMessage(bytes: Uint8Array, limits: Limits): Promise<Part> {
  const splitter = new mailsplit.Splitter({ ignoreEmbedded: true, maxChildNodes: Infinity });
  // Mail saved on a classic Mac ends its lines with a bare return.
  const lines = bytes.includes(0x0a) ? bytes : bytes.map((byte) => (byte === 0x0d ? 0x0a : byte));
  const bodies = new Map<MimeNode, Buffer[]>();
  const closed = new Set<MimeNode>();
  for await (const chunk of splitter.end(lines) as AsyncIterable<SplitterChunk>) {
    const node = chunk.type === 'node' ? chunk : chunk.node;
    const body = bodies.get(node);
    if (!body) {
      checkLimit('maxEntries', limits, bodies.size);
      if (lineageOf(node).length > MAX_NESTING + 1) throw new ExtractError('malformed', TOO_DEEP);
      bodies.set(node, []);
    } else if (chunk.type === 'body' || (chunk.type === 'data' && node.multipart)) {
      body.push(chunk.value);
    }
    // Neighbouring delimiters come as one chunk, which may close several multiparts.
    if (chunk.type !== 'data') continue;
    for (const outer of lineageOf(node)) {
      if (chunk.value.includes(`--${outer._boundary}--`)) closed.add(outer);
    }
  }
  const parts = new Map<MimeNode | false, Part>();
  for (const [node, body] of bodies) {
    const part = partOf(node, body, closed.has(node));
    parts.set(node, part);
    parts.get(node.parentNode)?.children.push(part);
  }
  const [message] = parts.values();
  return message;
}

function lineageOf(node: MimeNode): MimeNode[] {
  return node.parentNode ? [node, ...lineageOf(node.parentNode)] : [node];
}

function partOf(node: MimeNode, body: Buffer[], isClosed: boolean): Part {
  const block = node.getHeaders();
  // A part whose first line is no header has none, and its text begins at once.
  const hasHeaders = FIRST_LINE.test(block.toString('latin1', 0, 1000));
  const headers = hasHeaders ? readHeaders(block) : [];
  const isInDigest = node.parentNode && node.parentNode.multipart === 'digest';
  const declared = (headerOf(headers, 'content-type') && node.contentType) || '';
  const type = declared.includes('/') ? declared : isInDigest ? 'message/rfc822' : 'text/plain';
  const name = node.filename || undefined;
  const isRaw = name && block.includes(name, 'latin1') && (!isUtf8(block) || name.includes('\x1b'));
  return {
    node,
    headers,
    type,
    name: isRaw ? decodeHeaderBytes(Buffer.from(name, 'latin1'), block) : name,
    children: [],
    isClosed,
    body: hasHeaders ? body : [block, ...body],
  };
}

export function contentOf({ node, body }: Part): Buffer {
  const raw = Buffer.concat(body);
  if (node.encoding === 'base64') return libbase64.decode(raw.toString('latin1'));
  if (node.encoding === 'quoted-printable') return libqp.decode(raw);
  return /^(?:x-)?uue/.test(node.encoding || '') ? decodeUu(raw.toString('latin1')) : raw;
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
