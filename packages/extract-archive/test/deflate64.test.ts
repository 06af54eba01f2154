import { buffer } from 'node:stream/consumers';
import { constants, deflateRawSync } from 'node:zlib';
import { fuzz } from '@weblode/test-support/fuzz';
import { needs } from '@weblode/test-support/programs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inflate64 } from '../src/codecs/deflate64.js';
import { codesOf, MIXED, noise, pack, prose, read } from './archives.js';

async function* chunksOf(bytes) {
  for (let at = 0; at < bytes.length; at += 999) yield bytes.subarray(at, at + 999);
}

test('agrees with zlib where no match is long enough for the two formats to differ', () => {
  const settings = fc.constantFrom({ level: 0 }, { level: 9 }, { strategy: constants.Z_FIXED });
  return fc.assert(
    fc.asyncProperty(fc.nat(90_000), settings, async (length, options) => {
      const plain = prose(length);
      const unpacked = await buffer(inflate64(chunksOf(deflateRawSync(plain, options))));
      expect(unpacked.equals(plain)).toBe(true);
    }),
    { numRuns: 20 },
  );
});

test.skipIf(!needs('7z')).each(['-tzip -mm=Deflate64 out.zip', '-m0=Deflate64 out.7z'])(
  'reads what 7z %s makes, with matches from 50,000 bytes back',
  async (settings) => {
    const data = Buffer.concat([noise(50_000), noise(50_000), MIXED]);
    const document = await read(pack({ data }, `7z a ${settings} data`), { embedded: 'keep' });
    expect([data.equals(document.embedded[0].content), codesOf(document)]).toEqual([true, []]);
  },
);

test('survives damage', () =>
  fuzz([deflateRawSync(prose(2000))], (bytes) => buffer(inflate64(chunksOf(bytes)))));
