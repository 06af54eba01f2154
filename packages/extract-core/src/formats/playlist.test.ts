import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { convert, read } from '../../test/read.js';

const M3U = '#EXTM3U\r\n#EXTINF:9 group="a,b",Rain, light\r\nrain.mp3\r\n\r\nwind.mp3';
const PLS = '[playlist]\nFile2=wind.mp3\nTitle1=Rain, light\nfile1=rain.mp3\nNumberOfEntries=2\n';

test.each([M3U, PLS])('lists the tracks of %j as links', async (playlist) => {
  const tracks = '1. Rain, light [rain.mp3](rain.mp3)\n2. [wind.mp3](wind.mp3)';
  expect(await convert(playlist, 'markdown')).toBe(tracks);
});

test('survives fuzzing', () => fuzz([Buffer.from(M3U), Buffer.from(PLS)], read));
