import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sharedFolder } from '@weblode/test-support/folders';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { weblode } from './weblode.js';

const records = ['full', 'slow', 'new', 'old', 'hot', 'dead', 'cheap'].flatMap((word, i) => [
  { id: `${i}`, text: `<b>${word}${i}</b> hard disk` },
  ...(i < 5 ? [{ id: `${i + 10}`, text: `red pepper, ${word}er` }] : []),
]);

const folder = sharedFolder({ 'heap.jsonl': records.map((row) => JSON.stringify(row)).join('\n') });
const run = (...words) => weblode(folder.path, words);

beforeAll(async () => expect((await run('import', 'heap.jsonl')).code).toBe(0));
afterAll(folder.remove);

test('gives rows and a map, and topics that other commands select', async () => {
  const { stdout, stderr } = await run('topics', '--json', '--html', 'map.html');
  expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject([
    { topic: 1, name: 'hard disk', phrases: ['hard disk'], size: 7, documents: { length: 7 } },
    { topic: 2, name: 'red pepper', size: 5 },
  ]);
  expect(stderr).toContain('12 documents in 2 topics.');
  const page = readFileSync(join(folder.path, 'map.html'), 'utf8');
  expect(page).toMatch(/href="#topic-2".*id="topic-2"/s);
  expect(page).not.toContain('<b>');
  expect((await run('mine', '--positive', 'topic:2')).stdout).toMatch(/1 {2}.*(red|pepper)/);
  expect((await run('survey')).stdout).toContain('2  red pepper (5 documents)');
});

test('says why it cannot find so many', async () => {
  expect(await run('topics', '--count', '13')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('too few for 13 topics'),
  });
});
