import { ExtractError, type Parse } from '@weblode/extract-core';
import { bufferOf } from '@weblode/extract-core/binary';
import { decodeTogether } from '../legacy-text.js';
import { writeFormat } from './format.js';

const HEADER_SIZE = 24;
const UNKNOWN_SIZE = 0xffffffff;
const ENCODINGS: Readonly<Record<number, readonly [codec: string, bits: number]>> = {
  1: ['ULAW', 8],
  2: ['PCM', 8],
  3: ['PCM', 16],
  4: ['PCM', 24],
  5: ['PCM', 32],
  6: ['IEEE_FLOAT', 32],
  7: ['IEEE_FLOAT', 64],
  23: ['G.721', 4],
  27: ['ALAW', 8],
};

/** Reads the header and annotation of a Sun or NeXT sound file. */
export const parse: Parse = async (source, output) => {
  const head = bufferOf(source.head);
  if (head.length < HEADER_SIZE) throw new ExtractError('truncated', 'The AU header is cut short.');
  if (head.toString('latin1', 0, 4) !== '.snd') {
    throw new ExtractError('malformed', 'The file does not start with an AU header.');
  }
  const [start, declared, encoding, sampleRate, numberOfChannels] = [4, 8, 12, 16, 20].map((at) =>
    head.readUInt32BE(at),
  );
  const present = source.size === null ? null : source.size - start;
  const size = declared === UNKNOWN_SIZE ? (present ?? 0) : declared;
  if (present !== null && present < size) output.warn('truncated', 'The sound is cut short.');
  const [codec, bitsPerSample] = ENCODINGS[encoding] ?? [undefined, 0];
  const duration = (size * 8) / (bitsPerSample * numberOfChannels * sampleRate);
  writeFormat({ sampleRate, numberOfChannels, bitsPerSample, duration, codec }, output);

  const [annotation] = await decodeTogether([head.subarray(HEADER_SIZE, start)]);
  const [text] = annotation.split('\0', 1);
  // Old writers leave whatever was in memory here.
  if (text.trim() && !/[^\P{Cc}\s]/u.test(text)) output.element('p', text);
};
