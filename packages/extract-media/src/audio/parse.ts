import { Readable } from 'node:stream';
import { ExtractError, type Parse, type ParseContext, type Source } from '@weblode/extract-core';
import { ByteStream, bufferOf } from '@weblode/extract-core/binary';
import { type IAudioMetadata, parseBuffer, parseStream } from 'music-metadata';
import { TAGGED_TYPES, writeFormat } from './format.js';
import { writeTags } from './tags.js';

/** Tags at the end of a file (ID3v1, APE) need random access, so all but huge files are held. */
const MAX_HELD = 64 * 2 ** 20;
const CONTAINER = /^(?:ID3|fLaC|OggS|RIFF|FORM|.{4}ftyp)/s;
const SHORTEST_WAVE = 36;
const OPTIONS = { duration: true, skipCovers: true };

/** Reads the tags and the format of a sound file. It decodes no sound. */
export const parse: Parse = async (source, output, context) => {
  const { common, format } = await readMetadata(source, context);
  const isBlank = !format.sampleRate && !format.hasVideo;
  if (isBlank && !common.title && !common.artist) {
    throw CONTAINER.test(bufferOf(source.head).toString('latin1', 0, 8))
      ? new ExtractError('truncated', 'The file ends, or is damaged, before its sound starts.')
      : new ExtractError('malformed', `The file holds no ${context.mime} sound and no tags.`);
  }
  if (isBlank) output.warn('truncated', 'The file has tags but no sound.');
  writeFormat(format, output);
  output.set('dcterms:created', unlessUnset(format.creationTime));
  output.set('dcterms:modified', unlessUnset(format.modificationTime));
  await writeTags(common, output);
};

async function readMetadata(
  source: Source,
  { mime, limits }: ParseContext,
): Promise<IAudioMetadata> {
  const file = { mimeType: TAGGED_TYPES[mime], size: source.size ?? undefined };
  const input = new ByteStream(source.stream());
  const held = await input.peek(Math.min(MAX_HELD, limits.maxHeldBytes) + 1);
  if (input.size !== null) return parseBuffer(withTrueLength(held), file, OPTIONS).catch(refuse);
  const stream = Readable.from(input.rest(), { objectMode: false });
  try {
    return await parseStream(stream, file, OPTIONS).catch(refuse);
  } finally {
    stream.destroy();
  }
}

/** A recorder that was stopped, or wrote to a pipe, leaves a RIFF length that holds nothing. */
function withTrueLength(bytes: Buffer): Buffer {
  const isRiff = bytes.length >= 8 && bytes.toString('latin1', 0, 4) === 'RIFF';
  if (!isRiff || bytes.readUInt32LE(4) >= SHORTEST_WAVE) return bytes;
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(bytes.length - 8, 4);
  return copy;
}

function refuse(error: Error): never {
  if (error instanceof ExtractError) throw error;
  throw error.name === 'EndOfStreamError'
    ? new ExtractError('truncated', 'The sound file ends in the middle of its headers.')
    : new ExtractError('malformed', `The sound file is damaged: ${error.message}`);
}

/** MP4 counts from 1904, and writers that keep no time leave a zero. */
function unlessUnset(time: Date | undefined): Date | null {
  return time && time.getTime() > 0 ? time : null;
}
