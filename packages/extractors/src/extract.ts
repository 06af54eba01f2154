import { Readable } from 'node:stream';
import {
  type DetectOptions as CoreDetectOptions,
  createJoiner,
  type Document,
  type EventPart,
  type Format,
  type Hints,
  type Identity,
  identify,
  type Part,
  type PartOptions,
  type ReadOptions,
  type Resource,
  readDocument,
  readEvents,
  readParts,
  type Warning,
} from '@weblode/extract-core';
import { withFamilies } from './families.js';
import { type Input, openInput, resolveInput } from './input.js';

export interface ExtractOptions extends ReadOptions, Hints {}
export interface StreamOptions extends PartOptions, Hints {}
export interface DetectOptions extends CoreDetectOptions, Hints {}

/**
 * Reads a file of any format, with the files inside it, into memory. It runs in this process: for
 * files that you do not trust, use `createExtractorPool`.
 *
 * @throws {ExtractError} `unreadable`, `unsupported-type`, `encrypted`, `truncated`, `malformed`
 * or `limit-exceeded`. A damaged inner file is only a warning. An abort throws the signal's reason.
 */
export async function extract(input: Input, options: ExtractOptions = {}): Promise<Document> {
  const resource = await openInput(resolveInput(input, options));
  return readDocument(resource, withFamilies(options)).finally(resource.close);
}

/** Names a file's type from its bytes; for text, also its charset and language. */
export async function detect(input: Input, options: DetectOptions = {}): Promise<Identity> {
  const resource = await openInput(resolveInput(input, options));
  return identify(resource, withFamilies(options)).finally(resource.close);
}

/** Reads a file of any size part by part, with the metadata of each document in it. */
export function extractParts(input: Input, options: StreamOptions = {}): AsyncGenerator<Part> {
  return whileOpen(input, options, readParts);
}

/** As `extractParts`, but gives all the markup, from which any format can be written later. */
export function extractEvents(
  input: Input,
  options: ExtractOptions = {},
): AsyncGenerator<EventPart> {
  return whileOpen(input, options, readEvents);
}

/** The end of a file's text, and what was wrong with the file. */
export interface LastPiece {
  readonly text: string;
  readonly warnings: Warning[];
}

const PIECE_LENGTH = 256 * 1024;
export const CONTENT_ALONE = { language: false, contentOnly: true };

/** A file's whole text, in few pieces and with nothing else: most files have only the last. */
export async function* extractText(
  input: Input,
  options: StreamOptions = {},
): AsyncGenerator<string, LastPiece> {
  const join = createJoiner(options.to ?? 'text');
  let text: string | undefined;
  let warnings: Warning[] = [];
  try {
    for await (const part of extractParts(input, { ...options, ...CONTENT_ALONE })) {
      text = (text ?? '') + join(part);
      if (part.kind === 'end') ({ warnings } = part.document);
      if (text.length < PIECE_LENGTH) continue;
      yield text;
      text = '';
    }
  } catch (error) {
    if (text !== undefined) yield text;
    throw error;
  }
  return { text: text ?? '', warnings };
}

async function* whileOpen<Item>(
  input: Input,
  options: StreamOptions,
  read: (resource: Resource, options: PartOptions) => AsyncIterable<Item>,
): AsyncGenerator<Item> {
  const resource = await openInput(resolveInput(input, options));
  try {
    yield* read(resource, withFamilies(options));
  } finally {
    await resource.close();
  }
}

/** Streams the content of a file of any size, and of the files inside it, as UTF-8. */
export function extractStream(input: Input, options: StreamOptions = {}): Readable {
  return streamOfParts(extractParts(input, { ...options, ...CONTENT_ALONE }), options.to);
}

export function streamOfParts(parts: AsyncIterable<Part>, format: Format = 'text'): Readable {
  async function* pieces(): AsyncGenerator<string> {
    const join = createJoiner(format);
    for await (const part of parts) yield join(part);
  }
  return Readable.from(pieces(), { objectMode: false });
}
