import {
  analyzeSound,
  type DecodedSound,
  decodeSound,
  type SoundFeatures,
  SoundFeaturesError,
} from '@weblode/sound-features';
import type { SoundFormat } from '@weblode/sound-links';
import { convertToWav, findFfmpeg } from './ffmpeg.js';
import { type Headers, IN_PROCESS, kindOf, type Reader, readHeaders } from './headers.js';

/** Features describe this much of the start of a sound. */
const SECONDS_ANALYZED = 120;

/** Null stands for not known. */
export interface ExaminedSound extends Headers {
  state: 'analyzed' | 'undecoded' | 'needs-decoder' | 'not-audio';
  /** Why it has no features. */
  detail: string | null;
  format: SoundFormat | null;
  /** In bytes. */
  size: number | null;
  features: SoundFeatures | null;
}

export interface ExamineOptions {
  /** Reads the type and the tags. Default: in this process. */
  readonly reader?: Reader;
  /** The program, or null for none. Default: what `findFfmpeg` gives. */
  readonly ffmpeg?: string | null;
  readonly signal?: AbortSignal;
}

/** The facts of a file that has not been read. */
export const UNEXAMINED = {
  detail: null,
  format: null,
  size: null,
  duration: null,
  sampleRate: null,
  channels: null,
  tags: {},
  features: null,
};

/** Reads a file's format, tags and features. One that is damaged, or is no sound, is a result too. */
export async function examineSound(
  body: Uint8Array,
  options: ExamineOptions = {},
): Promise<ExaminedSound> {
  const { reader = IN_PROCESS, signal } = options;
  const { mime, format, isAudio } = await kindOf(reader, body);
  const detail = body.length === 0 ? 'it is empty' : `it is ${mime}`;
  const notAudio: ExaminedSound = { ...UNEXAMINED, state: 'not-audio', detail };
  if (isAudio === 'no') return notAudio;

  const headers = await readHeaders(reader, body, signal);
  const file = { ...UNEXAMINED, format, size: body.length, ...headers };
  if (format === 'MIDI')
    return { ...file, state: 'undecoded', detail: 'MIDI holds notes, not sound' };
  try {
    const sound = await decode(body, options);
    if (!sound) return { ...file, state: 'needs-decoder', detail: 'decoding it needs ffmpeg' };
    return { ...file, ...sound, state: 'analyzed', duration: sound.duration ?? file.duration };
  } catch (error) {
    if (!(error instanceof SoundFeaturesError)) throw error;
    return isAudio === 'yes' ? { ...file, state: 'undecoded', detail: error.message } : notAudio;
  }
}

/** The features, and the facts that decoding makes certain. Null if it needs ffmpeg and has none. */
async function decode(
  bytes: Uint8Array,
  { ffmpeg: given, signal }: ExamineOptions,
): Promise<Partial<ExaminedSound> | null> {
  const plain = decodeIfPlain(bytes);
  if (plain) {
    const facts = { duration: plain.duration, channels: plain.channels };
    return { ...facts, sampleRate: Math.round(plain.sampleRate), features: analyzeSound(plain) };
  }
  const ffmpeg = given === undefined ? await findFfmpeg() : given;
  if (!ffmpeg) return null;
  const wav = await convertToWav(ffmpeg, bytes, { seconds: SECONDS_ANALYZED, signal });
  const sound = decodeSound(wav);
  const duration = sound.duration < SECONDS_ANALYZED - 1 ? sound.duration : null;
  return { duration, channels: sound.channels, features: analyzeSound(sound) };
}

function decodeIfPlain(bytes: Uint8Array): DecodedSound | null {
  try {
    return decodeSound(bytes, { maxSeconds: SECONDS_ANALYZED });
  } catch (error) {
    if (error instanceof SoundFeaturesError && error.code === 'unsupported-encoding') return null;
    throw error;
  }
}
