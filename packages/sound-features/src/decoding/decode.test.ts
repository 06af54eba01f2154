import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { needs } from '@weblode/test-support/programs';
import { tone, wavOf } from '@weblode/test-support/signals';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeSound, SoundFeaturesError } from '../index.js';

const ffmpeg = needs('ffmpeg');
const WAV = wavOf(tone(440, { sampleRate: 8000, seconds: 0.5 }));

/** Converts the tone to stereo, then has ffmpeg decode each file again to raw floats. */
function convertAll(cases) {
  const cwd = temporaryFolder({ 'tone.wav': WAV });
  const run = (flags) => execFileSync(ffmpeg, ['-v', 'error', ...flags], { cwd });
  const stereo = ['-af', 'pan=stereo|c0=c0|c1=0.5*c0'];
  run([
    '-i',
    'tone.wav',
    ...cases.flatMap((name) => [...stereo, '-c:a', name.split('.')[0], name]),
  ]);
  run([
    ...cases.flatMap((name) => ['-i', name]),
    ...cases.flatMap((name, i) => ['-map', `${i}`, '-f', 'f32le', `${name}.raw`]),
  ]);
  const read = (name) => readFileSync(join(cwd, name));
  return cases.map((name) => ({ name, file: read(name), raw: read(`${name}.raw`) }));
}

describe.skipIf(!ffmpeg)('beside ffmpeg', () => {
  test.each([
    ['wav', 'u8 s16le s24le s32le f32le f64le alaw mulaw'],
    ['aiff', 'u8 s8 s16be s16le s24be s32be f32be f64be alaw mulaw'],
    ['au', 's8 s16be s24be s32be f32be f64be alaw mulaw'],
  ])('decodes stereo %s with samples of %s', (container, codecs) => {
    for (const { name, file, raw } of convertAll(
      codecs.split(' ').map((codec) => `pcm_${codec}.${container}`),
    )) {
      const { samples, ...facts } = decodeSound(file);
      expect(facts, name).toEqual({ sampleRate: 8000, channels: 2, duration: 0.5 });
      const errors = samples.map((sample, i) =>
        Math.abs(sample - (raw.readFloatLE(8 * i) + raw.readFloatLE(8 * i + 4)) / 2),
      );
      expect(Math.max(...errors), name).toBeLessThan(1e-6);
    }
  });

  test('leaves compressed sound to another decoder', () => {
    for (const { file } of convertAll(['adpcm_ms.wav', 'flac.flac'])) {
      expect(() => decodeSound(file)).toThrow(
        expect.objectContaining({ code: 'unsupported-encoding' }),
      );
    }
  });
});

test('decodes only the start if asked, and still gives the whole duration', () => {
  const { samples, duration } = decodeSound(WAV, { maxSeconds: 0.25 });
  expect([samples.length, duration]).toEqual([2000, 0.5]);
});

test('gives what there is of a file that was cut short', () => {
  expect(decodeSound(WAV.subarray(0, 44 + 201)).samples).toHaveLength(100);
  expect(() => decodeSound(WAV.subarray(0, 21))).toThrow(/middle of its headers/);
});

test('a damaged header decodes or gives our own error', () => {
  const damage = fc.array(fc.tuple(fc.nat(43), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(damage, (changes) => {
      const file = Buffer.from(WAV);
      for (const [at, byte] of changes) file[at] = byte;
      try {
        return decodeSound(file).samples.length <= file.length;
      } catch (error) {
        return error instanceof SoundFeaturesError;
      }
    }),
    { numRuns: 500 },
  );
});
