import type { Fetched } from '@weblode/crawler';
import { REASONS } from '@weblode/crawler';
import type { ExtractorPool } from '@weblode/extractors';
import {
  analyzeSound,
  type DecodedSound,
  decodeSound,
  type SoundFeatures,
  SoundFeaturesError,
} from '@weblode/sound-features';
import type { SoundFile } from '../sound.js';
import { convertToWav } from './ffmpeg.js';
import { kindOf, readHeaders } from './headers.js';

/** Features describe this much of the start of a sound. */
const SECONDS_ANALYZED = 120;

export interface AnalyzedSound extends SoundFile {
  features: SoundFeatures | null;
}

export interface Instruments {
  readonly extractor: ExtractorPool;
  readonly ffmpeg: string | null;
  readonly signal?: AbortSignal;
}

export type Download = Pick<Fetched, 'url' | 'body' | 'reason' | 'detail' | 'size'>;

const UNKNOWN = {
  detail: null,
  format: null,
  size: null,
  duration: null,
  sampleRate: null,
  channels: null,
  tags: {},
  features: null,
};

/** Whatever came, or did not, is a result. */
export async function examine(
  download: Download,
  instruments: Instruments,
): Promise<AnalyzedSound> {
  const { url, body } = download;
  if (!body) return withoutBody(download);
  const { extractor, signal } = instruments;
  const { mime, format, isAudio } = await kindOf(extractor, body);
  const detail = body.length === 0 ? 'it is empty' : `it is ${mime}`;
  const notAudio: AnalyzedSound = { ...UNKNOWN, url, state: 'not-audio', detail };
  if (isAudio === 'no') return notAudio;

  const file = {
    ...UNKNOWN,
    url,
    format,
    size: body.length,
    ...(await readHeaders(extractor, body, signal)),
  };
  if (format === 'MIDI')
    return { ...file, state: 'undecoded', detail: 'MIDI holds notes, not sound' };
  try {
    const sound = await decode(body, instruments);
    if (!sound) return { ...file, state: 'needs-decoder', detail: 'decoding it needs ffmpeg' };
    return { ...file, ...sound, state: 'analyzed', duration: sound.duration ?? file.duration };
  } catch (error) {
    if (!(error instanceof SoundFeaturesError)) throw error;
    return isAudio === 'yes' ? { ...file, state: 'undecoded', detail: error.message } : notAudio;
  }
}

function withoutBody({ url, reason = 'unreadable', detail, size }: Download): AnalyzedSound {
  const isMissingFile = reason === 'not-found' && url.startsWith('file:');
  const cause = isMissingFile ? 'there is no such file' : REASONS[reason];
  const why = detail ? `${cause} (${detail})` : cause;
  if (reason === 'too-large')
    return { ...UNKNOWN, url, state: 'too-large', detail: detail ?? null, size: size ?? null };
  return { ...UNKNOWN, url, state: reason === 'not-found' ? 'dead' : 'failed', detail: why };
}

/** The features, and the facts that decoding makes certain. Null if it needs ffmpeg and has none. */
async function decode(
  bytes: Uint8Array,
  { ffmpeg, signal }: Instruments,
): Promise<Partial<AnalyzedSound> | null> {
  const plain = decodeIfPlain(bytes);
  if (plain) {
    const { duration, channels, sampleRate } = plain;
    return {
      duration,
      channels,
      sampleRate: Math.round(sampleRate),
      features: analyzeSound(plain),
    };
  }
  if (!ffmpeg) return null;
  const sound = decodeSound(
    await convertToWav(ffmpeg, bytes, { seconds: SECONDS_ANALYZED, signal }),
  );
  const isWhole = sound.duration < SECONDS_ANALYZED - 1;
  return {
    duration: isWhole ? sound.duration : null,
    channels: sound.channels,
    features: analyzeSound(sound),
  };
}

function decodeIfPlain(bytes: Uint8Array): DecodedSound | null {
  try {
    return decodeSound(bytes, { maxSeconds: SECONDS_ANALYZED });
  } catch (error) {
    if (error instanceof SoundFeaturesError && error.code === 'unsupported-encoding') return null;
    throw error;
  }
}
