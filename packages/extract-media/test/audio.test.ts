import { fuzz } from '@weblode/test-support/fuzz';
import { needs } from '@weblode/test-support/programs';
import { describe, expect, test } from 'vitest';
import { linesOf, read, render } from './media.js';

const TAGS = ['title=Café 木', 'artist=The Oaks', 'album=Rings', 'track=3', 'date=2019'].flatMap(
  (tag) => ['-metadata', tag],
);
const tone = (name, flags = TAGS, seconds = 2) =>
  render(`sine=d=${seconds}:r=48000`, name, ['-ac', '2', ...flags]);

function id3v1(title, artist) {
  const field = (hex) => Buffer.concat([Buffer.from(hex, 'hex')], 30);
  return Buffer.concat([
    Buffer.from('TAG'),
    field(title),
    field(artist),
    Buffer.alloc(64),
    Buffer.of(17),
  ]);
}

describe.skipIf(!needs('ffmpeg'))('sound files', () => {
  test('reads a WAV file whose length was never filled in', async () => {
    const { metadata } = await read(Buffer.from(tone('a.wav')).fill(0, 4, 8));
    expect(metadata).toMatchObject({ 'dc:title': 'Café 木', 'xmpDM:audioSampleRate': '48000' });
  });

  test.each([
    ['a.mp3', 'audio/mpeg'],
    ['a.flac', 'audio/x-flac'],
    ['a.ogg', 'audio/vorbis'],
    ['a.opus', 'audio/opus'],
    ['a.m4a', 'audio/mp4'],
    ['a.wav', 'audio/vnd.wave'],
    ['a.aiff', 'audio/x-aiff', ['-write_id3v2', '1']],
  ])('reads the tags and format of %s', async (name, mime, flags = []) => {
    const document = await read(tone(name, [...TAGS, ...flags]));
    expect(document.mime).toBe(mime);
    expect(document.metadata).toMatchObject({
      'dc:title': 'Café 木',
      'dc:creator': 'The Oaks',
      'xmpDM:album': 'Rings',
      'xmpDM:audioSampleRate': '48000',
      channels: '2',
    });
    expect(Number(document.metadata['xmpDM:duration'])).toBeCloseTo(2, 0);
    expect(linesOf(document)).toEqual(['Café 木', 'The Oaks', 'Rings, track 3', '2019']);
  });

  test('reads AU, and notices that it is cut short', async () => {
    const file = tone('a.au', ['-metadata', 'title=Rain']);
    const document = await read(file);
    expect(document.metadata).toMatchObject({ 'xmpDM:duration': '2', bits: '16', channels: '2' });
    expect(document.text).toContain('Rain');
    expect((await read(file.subarray(0, 5000))).warnings).toMatchObject([{ code: 'truncated' }]);
  });

  test.each([
    ['Latin-1', '436166e9', '42f872', 'Café'],
    ['UTF-8', '436166c3a9', '41', 'Café'],
    [
      'Cyrillic',
      'cfe5f1edff20ee20e2e5f1e5ededb8ec20e4eee6e4e5',
      'cde0f0eee4edfbe920f5eef0',
      'Песня о весеннём дожде',
    ],
  ])('reads an ID3v1 tag in %s', async (_, title, artist, expected) => {
    const file = Buffer.concat([tone('a.mp3', ['-id3v2_version', '0']), id3v1(title, artist)]);
    expect((await read(file)).metadata).toMatchObject({
      'dc:title': expected,
      'xmpDM:genre': 'Rock',
    });
  });

  test('streams a file that is too large to hold', async () => {
    const { metadata } = await read(tone('a.wav'), { limits: { maxHeldBytes: 100_000 } });
    expect(metadata).toMatchObject({ 'xmpDM:duration': '2', 'xmpDM:artist': 'The Oaks' });
  });

  test('tells a cut file from one that is not sound', async () => {
    await expect(read(tone('a.flac').subarray(0, 20))).rejects.toMatchObject({ code: 'truncated' });
    await expect(read(Buffer.alloc(5000, 'x'), { mime: 'audio/mpeg' })).rejects.toMatchObject({
      code: 'malformed',
    });
  });

  test('survives damage', () => {
    const kinds = ['mp3', 'flac', 'ogg', 'm4a', 'wav', 'aiff', 'au'];
    return fuzz(
      kinds.map((kind) => tone(`a.${kind}`, TAGS, 0.005)),
      read,
    );
  });
});
