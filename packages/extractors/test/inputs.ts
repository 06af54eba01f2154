import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';

export const rtf = (text) => Buffer.from(`{\\rtf1 ${text}}`);

/** Each way to give a file, made from its path and its bytes. */
export const INPUTS = {
  'a path': (path) => path,
  'a file URL': (path) => pathToFileURL(path),
  bytes: (_, bytes) => bytes,
  'an ArrayBuffer': (_, bytes) => new Uint8Array(bytes).buffer,
  'a Blob': (_, bytes) => new Blob([bytes]),
  'a Node stream': (path) => createReadStream(path, { highWaterMark: 10_000 }),
  'a web stream': (path) => Readable.toWeb(createReadStream(path)),
};
