import { readFileSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getSystemErrorMap } from 'node:util';
import { ExtractError, type Hints, type Resource, type Seekable } from '@weblode/extract-core';

/** A path or `file:` URL, bytes, a Node or web stream, or a Blob. A string is always a path. */
export type Input = string | URL | Uint8Array | ArrayBuffer | Blob | AsyncIterable<Uint8Array>;

/** An input with its hints filled in. A string is an absolute path. */
export interface ResolvedInput extends Hints {
  readonly content: string | Resource['content'];
}

export interface OpenInput extends Resource {
  /** Releases what opening took. A caller's stream stays open. */
  close(): Promise<void>;
}

const CHUNK_BYTES = 64 * 1024;

/** @throws {ExtractError} `invalid-argument` for what is not an `Input`. */
export function resolveInput(input: Input, { name, type }: Hints): ResolvedInput {
  if (typeof input === 'string' || input instanceof URL) {
    const path = pathOf(input);
    return { content: path, name: name ?? basename(path), type };
  }
  if (input instanceof Blob) {
    const fileName = 'name' in input ? String(input.name) : undefined;
    return { content: seekBlob(input), name: name ?? fileName, type: type ?? input.type };
  }
  return { content: contentOf(input), name, type };
}

/** @throws {ExtractError} `unreadable` */
export async function openInput({ content, ...hints }: ResolvedInput): Promise<OpenInput> {
  if (typeof content === 'string') return { ...(await openFile(content)), ...hints };
  return { content, ...hints, close: async (): Promise<void> => {} };
}

function pathOf(input: string | URL): string {
  const text = String(input);
  if (text.startsWith('file://')) return fileURLToPath(text);
  if (typeof input === 'string' && !/^https?:\/\//i.test(text)) return resolve(text);
  return refuse(`${text} is not a file. Fetch it and pass its body.`);
}

function contentOf(input: Exclude<Input, string | URL | Blob>): Resource['content'] {
  if (input instanceof Uint8Array) return input;
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (typeof input?.[Symbol.asyncIterator] === 'function') return checkedStream(input);
  return refuse('The input must be a path, bytes, a stream or a Blob.');
}

async function openFile(path: string): Promise<OpenInput> {
  const file = await open(path).catch(failToRead);
  const close = (): Promise<void> => file.close();
  try {
    const stats = await file.stat();
    if (stats.isDirectory()) throw new Error('it is a folder');
    // Pipes, and the files of /proc, have no size and can only be read in order.
    if (!stats.isFile() || stats.size === 0) return { content: streamFile(file), close };
    return { content: seekFile(file, stats.size), close };
  } catch (error) {
    await close();
    return failToRead(error);
  }
}

function seekFile(file: FileHandle, size: number): Seekable {
  const read = async (offset: number, length: number): Promise<Uint8Array> => {
    const bytes = Buffer.allocUnsafeSlow(Math.max(0, Math.min(length, size - offset)));
    let filled = 0;
    while (filled < bytes.length) {
      const { bytesRead } = await file.read(bytes, filled, bytes.length - filled, offset + filled);
      if (bytesRead === 0) break;
      filled += bytesRead;
    }
    return bytes.subarray(0, filled);
  };
  return { size, read: (offset, length) => read(offset, length).catch(failToRead) };
}

async function* streamFile(file: FileHandle): AsyncGenerator<Uint8Array> {
  for (;;) {
    const chunk = Buffer.allocUnsafeSlow(CHUNK_BYTES);
    const { bytesRead } = await file.read(chunk, 0, chunk.length, null).catch(failToRead);
    if (bytesRead === 0) return;
    yield chunk.subarray(0, bytesRead);
  }
}

function seekBlob(blob: Blob): Seekable {
  const read = async (offset: number, length: number): Promise<Uint8Array> => {
    const slice = blob.slice(offset, offset + length);
    return new Uint8Array(await slice.arrayBuffer().catch(failToRead));
  };
  return { size: blob.size, read };
}

/** Blames a stream's failure on the stream, where a parser would blame the file. */
function checkedStream(stream: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let chunks: AsyncIterator<Uint8Array> | undefined;
  const next = async (): Promise<IteratorResult<Uint8Array>> => {
    chunks ??= stream[Symbol.asyncIterator]();
    const step = await Promise.resolve(chunks.next()).catch(failToRead);
    if (step.done || step.value instanceof Uint8Array) return step;
    return refuse('The stream must give bytes. Set no encoding on it.');
  };
  return { [Symbol.asyncIterator]: () => ({ next }) };
}

function refuse(message: string): never {
  throw new ExtractError('invalid-argument', message);
}

function failToRead(cause: unknown): never {
  const { errno, message } = Object(cause) as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message ?? String(cause);
  throw new ExtractError('unreadable', `The file cannot be read: ${reason}.`, { cause });
}

/** Far quicker for a small file than a handle and its promises. If it fails, opening will say why. */
export function readAtOnce(path: string): Uint8Array | null {
  try {
    return readFileSync(path);
  } catch {
    return null;
  }
}
