import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { inChunks, parsedBy, read } from '../../test/read.js';
import { listTypes } from '../formats/parsers.js';
import { ExtractError, readDocument } from '../index.js';

const inner = (content, name) => ({ content: Buffer.from(content), name });
const never = () => new Promise(() => {});

describe('a parser of your own', () => {
  const parser = {
    name: 'note',
    types: ['application/x-note'],
    async parse(_, output) {
      output.set('dcterms:created', new Date(0));
      for (const author of ['A', 'B', 'A', ' ']) output.add('dc:creator', author);
      output.start('p');
      output.text('one ');
      output.text('run');
    },
  };

  test('is found through a detector of your own, and has its output tidied', async () => {
    const detectors = [() => null, ({ head }) => (head[0] === 0x4e ? 'application/x-note' : null)];
    const { mime, metadata, tree } = await read('NOTE', { parsers: [parser], detectors });
    expect(mime).toBe('application/x-note');
    expect(metadata).toMatchObject({
      'dcterms:created': '1970-01-01T00:00:00Z',
      'dc:creator': ['A', 'B'],
      'X-TIKA:Parsed-By': 'note',
    });
    expect(tree.nodes.map((node) => node.name ?? node.text)).toEqual([
      'html',
      'body',
      'p',
      'one run',
    ]);
  });

  test('comes before a built-in one', async () => {
    const parsers = [{ ...parser, types: ['text/plain'] }];
    expect((await read('words', { parsers })).text).toBe('one run');
    expect(listTypes(parsers).find(({ type }) => type === 'application/json').parser).toBe('note');
  });
});

describe('an inner file', () => {
  test('that is damaged is a warning, and the rest is kept', async () => {
    const document = await read(
      'x',
      parsedBy(async (_, output) => {
        await output.embed(inner([0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, 52], 'A.class'));
        await output.embed(inner([0, 1, 2, 3], 'b'));
        await output.embed(inner('fine', 'c.txt'));
      }),
    );
    expect(document.warnings).toEqual([
      { code: 'truncated', message: expect.stringMatching(/^A\.class: /) },
    ]);
    expect(document.embedded.map(({ text }) => text)).toEqual(['', '', 'fine']);
    expect(document.embedded[1].warnings[0].code).toBe('unsupported-type');
    expect(document.embedded[2].metadata['X-TIKA:embedded_resource_path']).toBe('/c.txt');
  });

  test('can be skipped', async () => {
    const options = parsedBy((_, output) => output.embed(inner('a')), { embedded: 'skip' });
    expect((await read('x', options)).embedded).toEqual([]);
  });
});

describe('limits', () => {
  const forever = (act) => async (_, output) => {
    for (;;) await act(output);
  };
  const nest = (_, output) => output.embed(inner('x'));

  test.each([
    ['maxBytes', { maxBytes: 1000 }, forever((output) => output.text('words'))],
    ['maxBytes', { maxBytes: 1000 }, forever((output) => output.element('p'))],
    ['maxRatio', {}, forever((output) => output.charge(2 ** 20))],
    ['maxDepth', {}, nest],
    ['maxEntries', { maxEntries: 5, maxDepth: 10 }, nest],
    ['maxHeldBytes', { maxHeldBytes: 1000 }, forever((output) => output.text('words'))],
    ['timeout', { timeout: 20 }, never],
    ['timeout', { timeout: 20 }, forever((output) => output.text('a'))],
  ])('names %s when it is passed', async (name, limits, parse) => {
    const options = parsedBy(parse, { limits, detectors: [() => 'application/x-test'] });
    await expect(read('x', options)).rejects.toMatchObject({
      code: 'limit-exceeded',
      message: expect.stringContaining(`limits.${name}`),
    });
  });

  test('hold even if a parser swallows the error', async () => {
    const careless = (_, output) => output.embed(inner('a'.repeat(200))).catch(() => {});
    const reading = read('x', parsedBy(careless, { limits: { maxBytes: 100 } }));
    await expect(reading).rejects.toMatchObject({ code: 'limit-exceeded' });
  });

  test.each([{ maxByte: 1 }, { timeout: -1 }, { maxDepth: '3' }])('refuse %j', async (limits) => {
    await expect(read('x', { limits })).rejects.toMatchObject({ code: 'invalid-argument' });
  });
});

test.each([{ embedded: 'all' }, { mime: 'pdf' }])('refuses the option %j', async (options) => {
  await expect(read('x', options)).rejects.toMatchObject({ code: 'invalid-argument' });
});

test('an abort throws its reason, even from a parser that never looks', async () => {
  const stop = new AbortController();
  const reading = read('x', parsedBy(never, { signal: stop.signal }));
  stop.abort(new Error('enough'));
  await expect(reading).rejects.toThrow('enough');
});

test('an error has a code and the type of the file', async () => {
  const error = await read('%PDF-1.7').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ExtractError);
  expect(error).toMatchObject({ code: 'unsupported-type', mime: 'application/pdf' });
});

test("the caller's stream stays open", async () => {
  const content = Readable.from(inChunks(Buffer.alloc(500_000, 'a'), 1000));
  await readDocument(
    { content },
    parsedBy(async (source) => {
      for await (const _ of source.stream()) break;
    }),
  );
  expect(content.destroyed).toBe(false);
});
