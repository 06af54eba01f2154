import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findBrowser, launchOptions } from './launch.js';

test('finds a browser on the path, or says how to get one', () => {
  const PATH = temporaryFolder({ 'microsoft-edge': '', own: '' });
  expect(findBrowser({ PATH })).toBe(join(PATH, 'microsoft-edge'));
  expect(findBrowser({ PATH, WEBLODE_BROWSER: 'own' })).toBe(join(PATH, 'own'));
  expect(() => findBrowser({ PATH, WEBLODE_BROWSER: 'gone' })).toThrow('no such program');
  if (process.platform === 'linux') expect(() => findBrowser({})).toThrow('Install one');
});

test('keeps the sandbox on, except as root', () => {
  vi.stubEnv('WEBLODE_BROWSER', process.execPath);
  onTestFinished(() => vi.unstubAllEnvs());
  expect([1000, 0].map((uid) => launchOptions({}, uid).chromiumSandbox)).toEqual([true, false]);
});
