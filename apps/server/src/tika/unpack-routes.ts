import type { Readable } from 'node:stream';
import { ExtractError } from '@weblode/extractors';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Services } from '../services.js';
import { answer, negotiate } from './answer.js';
import { countIn, receiveJob } from './job.js';
import { EntryNames } from './reading/entry-names.js';
import { toCsv } from './reading/metadata.js';
import { type Job, readEmbedded } from './reading/read.js';

const ZIP = 'application/zip';
const TAR = 'application/x-tar';
const TEXT_ENTRY = '__TEXT__';
const METADATA_ENTRY = '__METADATA__';

/** By the names that they have in the archive. */
type Files = Map<string, Buffer>;

export function unpackRoutes(app: FastifyInstance, services: Services): void {
  async function unpack(reply: FastifyReply, withOwn: boolean): Promise<FastifyReply> {
    const type = negotiate(reply.request, [ZIP, TAR]);
    const job = await receiveJob(services, reply);
    const { maxUpload } = services.settings;
    const maxBytes = Math.min(countIn(job.headers, 'unpackmaxbytes') ?? maxUpload, maxUpload);
    const files = await filesOf(job, maxBytes, withOwn);
    if (files.size === 0) return reply.code(204).send();
    return answer(reply, type, await (type === ZIP ? toZip(files) : toTar(files)));
  }
  // `curl -T` adds the file's name to a URL that ends in a slash.
  for (const rest of ['', '/*']) {
    app.put(`/unpack${rest}`, (_, reply) => unpack(reply, false));
    app.put(`/unpack/all${rest}`, (_, reply) => unpack(reply, true));
  }
}

async function filesOf(job: Job, maxBytes: number, withOwn: boolean): Promise<Files> {
  const files: Files = new Map();
  const names = new EntryNames([TEXT_ENTRY, METADATA_ENTRY]);
  let size = 0;
  const { content, metadata } = await readEmbedded(job, (name, bytes): void => {
    size += bytes.length;
    if (size > maxBytes) {
      throw new ExtractError('limit-exceeded', `The file unpacks to over ${maxBytes} bytes.`);
    }
    files.set(names.claim(name), Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  });
  if (withOwn) {
    files.set(TEXT_ENTRY, Buffer.from(content.join('')));
    files.set(METADATA_ENTRY, Buffer.from(toCsv(metadata)));
  }
  return files;
}

async function toZip(files: Files): Promise<Readable> {
  const { default: yazl } = await import('yazl');
  const zip = new yazl.ZipFile();
  // Most embedded files are compressed already, and the answer as a whole can be.
  for (const [name, bytes] of files) zip.addBuffer(bytes, name, { compress: false });
  zip.end();
  return zip.outputStream as Readable;
}

async function toTar(files: Files): Promise<AsyncIterable<Uint8Array>> {
  const { default: tarStream } = await import('tar-stream');
  const tar = tarStream.pack();
  for (const [name, bytes] of files) tar.entry({ name }, bytes);
  tar.finalize();
  return tar as AsyncIterable<Uint8Array>;
}
