import { clicks, noise, tone } from '@weblode/test-support/signals';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyzeSound, soundSimilarity } from '../index.js';
import { createFft } from './fft.js';
import { BANDS, cepstrumOf } from './spectrogram.js';

const near = (value, expected, within) => expect(Math.abs(value - expected)).toBeLessThan(within);

function naivePower(frame, bin) {
  const angle = (i) => (2 * Math.PI * bin * i) / frame.length;
  const sum = (wave) => frame.reduce((total, sample, i) => total + sample * wave(angle(i)), 0);
  return sum(Math.cos) ** 2 + sum(Math.sin) ** 2;
}

test('the FFT gives what the definition of the DFT does', () => {
  const frames = fc
    .constantFrom(2, 4, 8, 64, 256)
    .chain((size) =>
      fc.array(fc.integer({ min: -100, max: 100 }), { minLength: size, maxLength: size }),
    );
  fc.assert(
    fc.property(frames, (frame) => {
      const power = new Float64Array(frame.length / 2 + 1);
      createFft(frame.length)(Float64Array.from(frame), power);
      expect(
        [...power].filter((value, bin) => Math.abs(value - naivePower(frame, bin)) > 1e-4),
      ).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test('a ripple across the bands shows in one cepstral coefficient', () => {
  const ripple = Float64Array.from({ length: BANDS }, (_, i) =>
    Math.cos((3 * Math.PI * (i + 0.5)) / BANDS),
  );
  for (const [k, value] of cepstrumOf(ripple).entries())
    near(value, k === 3 ? Math.sqrt(BANDS / 2) : 0, 1e-9);
});

describe('analyzeSound', () => {
  test.each([8000, 22_050, 44_100, 96_000])(
    'describes a 440 Hz tone sampled at %i Hz',
    (sampleRate) => {
      const features = analyzeSound(tone(440, { sampleRate, seconds: 3 }));
      near(features.loudness, -9.03, 0.01);
      near(features.zeroCrossingRate, 880, 1);
      near(features.centroid, 440, 1);
      near(features.rollOff, 440, 25);
      expect(features.tempo).toBeNull();
      expect(soundSimilarity(features, analyzeSound(tone(440)))).toBeGreaterThan(0.95);
    },
  );

  test.each([1, 2, 3])('describes white noise (seed %i)', (seed) => {
    const features = analyzeSound(noise(seed, { seconds: 2 * seed, amplitude: 1 }));
    near(features.loudness, 10 * Math.log10(1 / 3), 0.1);
    near(features.zeroCrossingRate, 11_025, 200);
    near(features.centroid, 11_025 / 2, 100);
    near(features.rollOff, 0.85 * 11_025, 100);
    expect(features.tempo).toBeNull();
  });

  test.each([50, 60, 75, 97, 120, 140, 175, 200])('hears clicks at %i a minute', (bpm) => {
    near(analyzeSound(clicks(bpm)).tempo, bpm, 0.5);
  });

  test('hears clicks through noise', () => {
    const { samples, sampleRate } = clicks(120);
    const hiss = noise(1, { seconds: 8, amplitude: 0.03 }).samples;
    near(
      analyzeSound({ samples: samples.map((sample, i) => sample + hiss[i]), sampleRate }).tempo,
      120,
      0.5,
    );
  });

  test('a change of level moves only the first coefficient', () => {
    const [loud, quiet] = [0.5, 0.05].map(
      (amplitude) => analyzeSound(noise(1, { amplitude })).mfcc,
    );
    for (const [k, value] of loud.entries())
      near(value - quiet[k], k === 0 ? 20 * Math.sqrt(BANDS) : 0, 0.01);
  });

  test('does not fold what is above 11 kHz into the rest', () => {
    const high = tone(18_000, { sampleRate: 48_000 }).samples;
    const samples = tone(440, { sampleRate: 48_000 }).samples.map((sample, i) => sample + high[i]);
    near(analyzeSound({ samples, sampleRate: 48_000 }).centroid, 440, 1);
  });

  test.each([1, 100, 5000])('gives finite features for %i samples of silence', (length) => {
    const features = analyzeSound({
      samples: new Float32Array(length).fill(0.25),
      sampleRate: 44_100,
    });
    expect(features).toMatchObject({
      loudness: -120,
      centroid: 0,
      zeroCrossingRate: 0,
      tempo: null,
    });
    expect(features.mfcc.filter(Number.isFinite)).toHaveLength(13);
  });

  test.each([
    [[], 8000, /no samples/],
    [[0, Number.NaN], 8000, /not finite/],
    [[0], 44.1, /in Hz/],
  ])('refuses %j at %d', (samples, sampleRate, message) => {
    expect(() => analyzeSound({ samples: Float32Array.from(samples), sampleRate })).toThrow(
      message,
    );
  });
});

describe('soundSimilarity', () => {
  test('puts each sound nearest to its own kind', () => {
    const kinds = [
      [tone(440), tone(466, { amplitude: 0.2 })],
      [tone(3000), tone(3200)],
      [noise(1), noise(2, { amplitude: 0.1 })],
      [clicks(120), clicks(126)],
    ].map((pair) => pair.map(analyzeSound));
    const nearest = kinds.map(([sound]) => {
      const scores = kinds.map(([, other]) => soundSimilarity(sound, other));
      return scores.indexOf(Math.max(...scores));
    });
    expect(nearest).toEqual([0, 1, 2, 3]);
  });

  test('is 1 for features that were saved, and refuses another version', () => {
    const features = analyzeSound(tone(440));
    expect(soundSimilarity(features, JSON.parse(JSON.stringify(features)))).toBe(1);
    expect(() => soundSimilarity(features, { ...features, version: 2 })).toThrow(
      /versions 1 and 2/,
    );
  });
});
