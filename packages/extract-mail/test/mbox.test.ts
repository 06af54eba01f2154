import { join } from '@weblode/test-support/bytes';
import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { attachmentsOf, read, wordsOf } from './read.js';

const message = (body) =>
  `From a@example.com Tue Mar  3 10:00:00 2020\nFrom: a@example.com\nSubject: Hello\n\n${body}\n\n`;
const MAILBOX = join(
  message('One\n>From quoted\n>>From twice'),
  message('Two\n\nFrom the manual\nNote: no new message'),
);

async function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test('splits at separators, and not at sentences that begin with "From"', async () => {
  expect(attachmentsOf(await read(MAILBOX))).toEqual([
    ['message-1.eml', 'One From quoted >From twice'],
    ['message-2.eml', 'Two From the manual Note: no new message'],
  ]);
});

test.each([37, 1000, 70_000])('finds every message in chunks of %i bytes', async (size) => {
  const bodies = Array.from({ length: 120 }, (_, index) => `${index}${'x'.repeat(index * 17)}`);
  const { embedded } = await read(
    inChunks(join(bodies.map((body) => message(body).replaceAll('\n', '\r\n'))), size),
  );
  expect(embedded.map(wordsOf)).toEqual(bodies);
});

test('refuses a message too big to hold', async () => {
  const reading = read(inChunks(join(message('x'.repeat(300_000))), 10_000), {
    limits: { maxHeldBytes: 100_000 },
  });
  await expect(reading).rejects.toThrow('limits.maxHeldBytes');
});

test('survives mutation', () =>
  fuzz([MAILBOX], (bytes) => read(bytes, { mime: 'application/mbox' })));
