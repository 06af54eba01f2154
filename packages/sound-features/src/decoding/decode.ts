import { SoundFeaturesError } from '../errors.js';
import { isSampleRate, type Signal } from '../signal.js';
import { aiffLayout } from './aiff.js';
import { A_LAW, type Encoding, float, MU_LAW, signed, unsupported } from './encodings.js';
import { type Layout, tagAt } from './layout.js';
import { waveLayout } from './wave.js';

export interface DecodedSound extends Signal {
  /** In the file. `samples` is their mean. */
  readonly channels: number;
  /** Of the whole file, in seconds. */
  readonly duration: number;
}

/**
 * Decodes WAV, AIFF or AU with integer, float, µ-law or A-law samples, and mixes it to one channel.
 * A file that is cut short gives what it has.
 *
 * @throws {SoundFeaturesError} `unsupported-encoding` for any other file, or `malformed`.
 */
export function decodeSound(
  bytes: Uint8Array,
  { maxSeconds = Number.POSITIVE_INFINITY }: { readonly maxSeconds?: number } = {},
): DecodedSound {
  if (!(maxSeconds > 0)) {
    throw new SoundFeaturesError(
      'invalid-argument',
      `maxSeconds is ${maxSeconds}, but must be above 0.`,
    );
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const layout = layoutOf(view);
  const { encoding, channels, sampleRate, start, end } = layout;
  if (channels === 0 || !isSampleRate(sampleRate)) {
    throw new SoundFeaturesError(
      'malformed',
      `The sound file claims ${channels} channels at ${sampleRate} Hz.`,
    );
  }
  const stored = Math.max(0, Math.min(end, bytes.length) - start);
  const frames = Math.floor(stored / (channels * encoding.bytes));
  const samples = mix(view, layout, Math.min(frames, Math.ceil(maxSeconds * sampleRate)));
  return { samples, sampleRate, channels, duration: frames / sampleRate };
}

function layoutOf(view: DataView): Layout {
  const signature = view.byteLength < 12 ? '' : tagAt(view, 0) + tagAt(view, 8);
  try {
    if (/^(?:RIFF|RIFX|RF64)WAVE/.test(signature)) return waveLayout(view);
    if (/^FORMAIF[FC]/.test(signature)) return aiffLayout(view);
    if (signature.startsWith('.snd')) return auLayout(view);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new SoundFeaturesError('malformed', 'The sound file ends in the middle of its headers.', {
      cause,
    });
  }
  throw new SoundFeaturesError('unsupported-encoding', 'The file is not WAV, AIFF or AU.');
}

function mix(view: DataView, { encoding, channels, start }: Layout, frames: number): Float32Array {
  const { bytes, read } = encoding;
  const samples = new Float32Array(frames);
  for (let frame = 0, at = start; frame < frames; frame++) {
    let sum = 0;
    for (let channel = 0; channel < channels; channel++, at += bytes) sum += read(view, at);
    samples[frame] = sum / channels;
  }
  return samples;
}

/** Sun and NeXT audio: six big-endian words, then the samples. */
function auLayout(view: DataView): Layout {
  const [start, size, codec, sampleRate, channels] = [4, 8, 12, 16, 20].map((at) =>
    view.getUint32(at),
  );
  return { encoding: encodingOf(codec), channels, sampleRate, start, end: start + size };
}

function encodingOf(codec: number): Encoding {
  if (codec === 1) return MU_LAW;
  if (codec >= 2 && codec <= 5) return signed(codec - 1, false);
  if (codec === 6 || codec === 7) return float(codec === 6 ? 4 : 8, false);
  return codec === 27 ? A_LAW : unsupported(`AU codec ${codec}`);
}
