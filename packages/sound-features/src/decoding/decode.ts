import { SoundFeaturesError } from '../errors.js';
import { isSampleRate, type Signal } from '../signal.js';
import { type Layout, layoutOf } from './containers.js';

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
