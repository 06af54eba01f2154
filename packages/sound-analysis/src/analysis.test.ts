import { analyzeSound } from '@weblode/sound-features';
import { noise, tone, wavOf } from '@weblode/test-support/signals';
import { expect, test } from 'vitest';
import { rankCorrelation } from './agreement.js';
import { examineSound, wordSoundAgreement } from './index.js';

const WAV = wavOf(tone(440));

test.each([
  [WAV, { state: 'analyzed', format: 'WAVE', duration: 1, channels: 1 }],
  [WAV.subarray(0, 30), { state: 'undecoded', format: 'WAVE', features: null }],
  [Buffer.from('<html><p>Not found'), { state: 'not-audio', detail: 'it is text/html' }],
  [Buffer.from('fLaC'.padEnd(99, '\0')), { state: 'needs-decoder', format: 'FLAC' }],
])('tells what the bytes are (%#)', async (bytes, expected) => {
  expect(await examineSound(bytes, { ffmpeg: null })).toMatchObject(expected);
});

test('words agree with sounds only if they describe them', () => {
  const features = [tone(440), tone(466), noise(1), noise(2)].map((sound) => analyzeSound(sound));
  const described = (...words) =>
    features.map((each, i) => ({ terms: [words[i]], features: each }));
  expect(wordSoundAgreement(described('tone', 'tone', 'hiss', 'hiss'))).toBeGreaterThan(0.5);
  expect(wordSoundAgreement(described('tone', 'hiss', 'tone', 'hiss'))).toBeLessThan(0);
});

test('rank correlation shares the ranks of ties', () => {
  expect(rankCorrelation([1, 5, 90], [3, 2, 1])).toBe(-1);
  expect(rankCorrelation([0, 0, 1, 2], [1, 2, 3, 4])).toBeCloseTo(Math.sqrt(0.9));
  expect(rankCorrelation([1, 1, 1], [1, 2, 3])).toBeNull();
  expect(rankCorrelation([0.3, 0.1 + 0.2, 0.3], [1, 2, 3])).toBeNull();
});
