import type { Output } from '@weblode/extract-core';
import type { IFormat } from 'music-metadata';

type SoundFormat = Pick<
  IFormat,
  'sampleRate' | 'numberOfChannels' | 'bitsPerSample' | 'duration' | 'codec'
>;

const CHANNEL_TYPES: Readonly<Record<number, string>> = {
  1: 'Mono',
  2: 'Stereo',
  6: '5.1',
  8: '7.1',
};

/** Records how a sound is stored, under Tika's keys. */
export function writeFormat(format: SoundFormat, output: Output): void {
  const { sampleRate, numberOfChannels = 0, bitsPerSample, duration = 0, codec } = format;
  output.set('xmpDM:audioSampleRate', sampleRate || null);
  output.set('samplerate', sampleRate || null);
  output.set('channels', numberOfChannels || null);
  output.set('xmpDM:audioChannelType', CHANNEL_TYPES[numberOfChannels]);
  output.set('bits', bitsPerSample || null);
  output.set('xmpDM:audioCompressor', codec);
  if (duration > 0 && Number.isFinite(duration)) {
    output.set('xmpDM:duration', Number(duration.toFixed(3)));
  }
}

/** The types whose tags we read, each with the name that music-metadata knows it by. */
export const TAGGED_TYPES: Readonly<Record<string, string>> = {
  'application/ogg': 'audio/ogg',
  'audio/aac': 'audio/aac',
  'audio/mp4': 'audio/mp4',
  'audio/mpeg': 'audio/mpeg',
  'audio/ogg': 'audio/ogg',
  'audio/opus': 'audio/ogg',
  'audio/speex': 'audio/ogg',
  'audio/vnd.wave': 'audio/wav',
  'audio/vorbis': 'audio/ogg',
  'audio/x-aiff': 'audio/aiff',
  'audio/x-flac': 'audio/flac',
  'audio/x-oggflac': 'audio/ogg',
  'video/mp4': 'video/mp4',
  'video/quicktime': 'video/mp4',
};
