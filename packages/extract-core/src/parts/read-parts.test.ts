import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert, parsedBy, read, streamed } from '../../test/read.js';
import { createJoiner, formatDocument, formatEvents, readEvents, readParts } from '../index.js';

const file = { content: Buffer.from('x') };
const GERMAN = 'Die Bibliothek öffnet jeden Morgen um neun Uhr und schließt am späten Abend.';

async function archive(_, output) {
  for (const name of ['a.txt', 'b.txt']) {
    output.element('p', name);
    await output.embed({ name, content: Buffer.from(`${GERMAN}\n`) });
  }
}

test('streams what a whole document would give, wherever the parser pauses', async () => {
  const names = ['p', 'b', 'h1', 'ul', 'li', 'table', 'tr', 'td', 'pre', 'br', 'script', 'div'];
  const step = fc.oneof(
    fc.constantFrom(...names).map((name) => (output) => output.start(name)),
    fc.constantFrom('a', ' ', 'b c', '\n', ' <*').map((text) => (output) => output.text(text)),
    fc.constant((output) => output.end()),
    fc.constant((output) => output.drain()),
  );
  const format = fc.constantFrom('text', 'markdown', 'xhtml');
  const content = (text) => text.replace(/^.*<body>/s, '');
  await fc.assert(
    fc.asyncProperty(fc.array(step, { size: 'medium' }), format, async (steps, to) => {
      const options = parsedBy(async (_, output) => {
        for (const take of steps) await take(output);
      });
      const whole = await convert('x', to, options);
      const direct = await streamed(file, { ...options, to });
      expect(content(direct)).toBe(content(whole));
      const later = [];
      for await (const part of formatEvents(readEvents(file, options), { to })) later.push(part);
      expect(content(later.map(createJoiner(to)).join(''))).toBe(content(direct));
    }),
    { numRuns: 400 },
  );
});

test('nests the parts of embedded documents, each with its language and bytes', async () => {
  const seen = [];
  for await (const part of readParts(file, parsedBy(archive, { embedded: 'keep' }))) {
    const { kind, text, document, content } = part;
    seen.push(kind === 'end' ? [document.language, content?.length] : (text ?? kind));
  }
  const entry = ['start', GERMAN, ['de', Buffer.byteLength(GERMAN) + 1]];
  expect(seen).toEqual(['start', 'a.txt', ...entry, '\nb.txt', ...entry, [null, undefined]]);
});

test('joins embedded documents in place, or after the text of a whole document', async () => {
  const options = parsedBy(archive, { to: 'text' });
  expect(await streamed(file, options)).toBe(['a.txt', GERMAN, 'b.txt', GERMAN].join('\n\n'));
  const document = await read('x', options);
  expect(formatDocument(document, 'text')).toBe(['a.txt\nb.txt', GERMAN, GERMAN].join('\n\n'));
  expect(formatDocument(document, 'text', { embedded: false })).toBe('a.txt\nb.txt');
  expect(formatDocument(document, 'xhtml')).toContain('<div class="package-entry" title="a.txt">');
});

test('holds a parser back for a slow reader, and stops it when the reader leaves', async () => {
  let pages = 0;
  let hasStopped = false;
  const endless = parsedBy(async (_, output) => {
    try {
      for (; ; pages++) {
        output.element('p', 'a'.repeat(50_000));
        await output.drain();
      }
    } finally {
      hasStopped = true;
    }
  });
  for await (const _ of readParts(file, endless)) {
    for (let turn = 0; turn < 20; turn++) await setImmediate();
    break;
  }
  await expect.poll(() => hasStopped).toBe(true);
  expect(pages).toBeLessThan(5);
});

test('gives the text read so far before the error', async () => {
  const texts = [];
  const failing = parsedBy(async (_, output) => {
    output.element('p', 'kept');
    throw new Error('bad record');
  });
  const reading = async () => {
    for await (const { text } of readParts(file, failing)) texts.push(text);
  };
  await expect(reading()).rejects.toMatchObject({ code: 'malformed' });
  expect(texts).toContain('kept');
});

test('refuses an unknown format', async () => {
  await expect(readParts(file, { to: 'pdf' }).next()).rejects.toThrow('Use text, markdown, xhtml');
});
