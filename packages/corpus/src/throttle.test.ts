import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Throttle } from './throttle.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function burst() {
  const passed = [];
  const throttle = new Throttle((value) => passed.push(value), 100);
  for (const value of [1, 2, 3]) throttle.push(value);
  return { passed, throttle };
}

test('passes the first of a burst at once, and the last when the interval ends', () => {
  const { passed } = burst();
  vi.advanceTimersByTime(99);
  expect(passed).toEqual([1]);
  vi.runAllTimers();
  expect(passed).toEqual([1, 3]);
});

test('passes nothing late once cancelled', () => {
  const { passed, throttle } = burst();
  throttle.cancel();
  vi.runAllTimers();
  expect(passed).toEqual([1]);
});
