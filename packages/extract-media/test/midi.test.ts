import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { bigEndian, linesOf, read } from './media.js';

const chunk = (type, bytes) =>
  Buffer.concat([Buffer.from(type), bigEndian(bytes.length, 4), Buffer.from(bytes)]);
const meta = (type, data) => [0, 0xff, type, Buffer.from(data).length, ...Buffer.from(data)];
/** One beat of a note, ended by a message that relies on running status. */
const BEAT = [0, 0x90, 60, 100, 96, 60, 0];
const midi = (...tracks) =>
  Buffer.concat([
    chunk('MThd', [0, 1, 0, tracks.length, 0, 96]),
    chunk('Junk', [1, 2, 3]),
    ...tracks.map((events) => chunk('MTrk', [...events.flat(), ...meta(0x2f, '')])),
  ]);
const sing = (type, syllables) => syllables.flatMap((syllable) => [meta(type, syllable), BEAT]);

const KARAOKE = midi(
  [meta(1, '@KMIDI KARAOKE FILE')],
  [
    meta(1, '@TRiver Song'),
    meta(1, '@TThe Oaks'),
    ...sing(1, ['\\Ri', 'ver ', 'run', '/Slow', 'ly', '\\A', 'way']),
  ],
);

test('joins karaoke syllables into lines', async () => {
  const document = await read(KARAOKE);
  expect(linesOf(document)).toEqual(['River Song', 'The Oaks', 'River run', 'Slowly', 'Away']);
  expect(document.metadata).toMatchObject({
    'dc:title': 'River Song',
    'xmpDM:artist': 'The Oaks',
    tracks: '2',
  });
});

test('reads lyric events in a legacy encoding', async () => {
  const document = await read(
    midi([meta(3, 'Lied'), ...sing(5, [Buffer.from('Grü', 'latin1'), 'ne\r', 'Au'])]),
  );
  expect(linesOf(document)).toEqual(['Lied', 'Grüne', 'Au']);
});

test('follows changes of tempo', async () => {
  const { metadata } = await read(
    midi([BEAT, meta(0x51, bigEndian(2_000_000, 3))], [BEAT, BEAT, BEAT]),
  );
  expect(metadata['xmpDM:duration']).toBe('4.5');
});

test('keeps the words before a cut', async () => {
  const document = await read(KARAOKE.subarray(0, -20));
  expect(linesOf(document)).toContain('River run');
  expect(document.warnings).toMatchObject([{ code: 'truncated' }]);
});

test('survives damage', () => fuzz([KARAOKE], read));
