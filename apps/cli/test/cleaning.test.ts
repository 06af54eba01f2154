import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, test } from 'vitest';
import { weblode } from './weblode.js';

const PROSE =
  'The avocet feeds by sweeping its upturned bill through the shallow water of the marsh.';

test('one command writes a training set, and says what each filter dropped', async () => {
  const folder = temporaryFolder({
    'heap/a.txt': PROSE,
    'heap/b.html': `<p>${PROSE}`,
    'heap/short.txt': 'Closed today.',
    'heap/spam.txt': 'Buy the best cheap watches here today! '.repeat(20),
    'heap/wall.html': '<h1>Members of the club sign in here</h1><input type=password>',
  });
  await weblode(folder, ['add', 'heap']);
  const filters = ['--not', 'is:junk', '--where', 'words:5..', '--not', 'is:duplicate'];
  const { stdout, stderr } = await weblode(folder, ['export', '--json', ...filters]);
  expect(JSON.parse(stdout).text.trim()).toBe(PROSE);
  expect(stderr).toBe(`Kept 1 of 5 documents.
  1 dropped by --where words:5..
  2 dropped by --not is:junk
  1 dropped by --not is:duplicate
`);
  expect((await weblode(folder, ['status'])).stdout).toMatch(
    /^5 documents.*junk +login-wall 1, repetition 1/s,
  );
});
