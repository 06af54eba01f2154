import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { groupCommits } from './group-commit.js';

test('commits together the jobs that come turn after turn, up to 64', async () => {
  const sizes = [];
  const submit = groupCommits(async (jobs) => {
    sizes.push(jobs.length);
    return jobs.map((job) => job + 1);
  });
  const results = [];
  for (let job = 0; job < 70; job++) {
    results.push(submit(job));
    await setImmediate();
  }
  expect(await Promise.all(results)).toEqual(results.map((_, job) => job + 1));
  expect(sizes).toEqual([64, 6]);
});

test('waits for jobs that are on their way, but not for ever', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const commit = vi.fn(async (jobs) => jobs);
  const submit = groupCommits(commit, () => true);
  const results = [];
  for (const job of ['a', 'b']) {
    results.push(submit(job));
    for (let turn = 0; turn < 10; turn++) await setImmediate();
  }
  vi.runAllTimers();
  await Promise.all(results);
  expect(commit.mock.calls).toEqual([[['a', 'b']]]);
});
