import { expect, test } from 'vitest';
import { afterLease, afterReturn, NEW_HOST, readyAt } from './pacing.js';

/** The rest after each report, for a host that is asked again as soon as it is ready. */
function restsAfter(reports) {
  let pace = NEW_HOST;
  return reports.map((report) => {
    const now = readyAt(pace);
    pace = afterReturn(afterLease(pace, now), now, { delay: 0, parallel: 1, ...report });
    return Math.max(0, readyAt(pace) - now - 1);
  });
}

test('doubles the rest under strain, and eases off after', () => {
  const [bad, good] = [{ strained: true }, {}];
  expect(restsAfter([bad, bad, bad, good, good, good, good, good])).toEqual([
    500, 1000, 2000, 1000, 500, 250, 125, 0,
  ]);
});

test('slows down for a host that has become slow, but not for one that always was', () => {
  const latencies = (...each) => restsAfter(each.map((latency) => ({ latency })));
  expect(latencies(20, 20, 1020, 1020)).toEqual([0, 0, 520, 770]);
  expect(latencies(900, 1000, 950)).toEqual([0, 0, 0]);
});
