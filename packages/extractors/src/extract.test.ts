import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { sharedFolder } from '@weblode/test-support/folders';
import { afterAll, describe, expect, test } from 'vitest';
import { INPUTS, rtf } from '../test/inputs.js';
import * as direct from './index.js';

const LONG = 'tide '.repeat(40_000).trim();
const FILES = { 'très long.txt': rtf(LONG), 'long.html': Buffer.from(`<p>${LONG}`), empty: '' };
const folder = sharedFolder(FILES);
const pools = [direct.createExtractorPool(), direct.createExtractorPool({ isolate: 'all' })];
afterAll(async () => {
  await Promise.all(pools.map((pool) => pool.close()));
  folder.remove();
});

describe.each([
  ['in process', direct],
  ['in a pool', pools[0]],
  ['in a pool that isolates all', pools[1]],
])('%s', (_, reader) => {
  test.each(Object.entries(INPUTS))('reads %s', async (_, make) => {
    for (const [name, mime] of [
      ['très long.txt', 'application/rtf'],
      ['long.html', 'text/html'],
    ]) {
      const input = () => make(join(folder.path, name), FILES[name]);
      expect(await reader.extract(input())).toMatchObject({ mime, text: LONG });
      expect(await reader.detect(input())).toMatchObject({ mime });
      expect(await text(reader.extractStream(input()))).toBe(LONG);
    }
  });

  test('names the language of a document and of its last part', async () => {
    const file = rtf('The library opens at nine, and you can borrow from the desk that is there.');
    expect((await reader.extract(file)).language).toBe('en');
    const parts = await Readable.from(reader.extractParts(file)).toArray();
    expect(parts.at(-1).document.language).toBe('en');
  });

  test("takes a File's name and type as hints", async () => {
    const { mime, metadata } = await reader.extract(new File(['a,b'], 'c.csv'));
    expect([mime, metadata.resourceName]).toEqual(['text/csv', 'c.csv']);
  });

  test('reads an empty file', async () => {
    expect((await reader.extract(join(folder.path, 'empty'))).text).toBe('');
  });

  test.each([
    ['unreadable', 'no such file', () => join(folder.path, 'missing')],
    ['unreadable', 'a folder', () => folder.path],
    ['unreadable', 'cable cut', () => Readable.from(failAfter(rtf(LONG)))],
    ['unsupported-type', 'no known type', () => Buffer.alloc(100)],
    ['invalid-argument', 'Fetch it', () => 'https://example.org/a.pdf'],
    ['invalid-argument', 'must give bytes', () => Readable.from(['text'])],
    ['invalid-argument', 'must be a path', () => null],
  ])('fails as %s: %s', async (code, cause, input) => {
    const error = await reader.extract(input()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(direct.ExtractError);
    expect(error).toMatchObject({ code, message: expect.stringContaining(cause) });
  });

  test('gives up on a stream that stalls, and leaves it open', async () => {
    const stream = new PassThrough();
    const reading = reader.extract(stream, { limits: { timeout: 30 } });
    await expect(reading).rejects.toMatchObject({ code: 'limit-exceeded' });
    expect(stream.destroyed).toBe(false);
  });
});

test('lists the types that it reads', () => {
  expect(direct.supportedTypes()).toContainEqual({
    type: 'application/rtf',
    aliases: ['text/rtf'],
    supertype: null,
    parser: 'rtf',
  });
});

async function* failAfter(bytes) {
  yield bytes.subarray(0, -10);
  throw new Error('cable cut');
}
