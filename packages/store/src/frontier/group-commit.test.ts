import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { GroupCommit } from './group-commit.js';

test('commits together the jobs that come turn after turn, up to 64', async () => {
  const sizes = [];
  const commits = new GroupCommit(async (jobs) => {
    sizes.push(jobs.length);
    return jobs.map((job) => job + 1);
  });
  const results = [];
  for (let job = 0; job < 70; job++) {
    results.push(commits.submit(job));
    await setImmediate();
  }
  expect(await Promise.all(results)).toEqual(results.map((_, job) => job + 1));
  expect(sizes).toEqual([64, 6]);
});
