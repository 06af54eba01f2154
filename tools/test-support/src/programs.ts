import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Finds a program that some tests need, under any of its names, for `describe.skipIf(!path)`.
 * If it is missing, says that those tests are skipped; in CI, where none may be, it throws.
 */
export function needs(...names: string[]): string | undefined {
  return findProgram(...names) ?? reportMissing(names[0]);
}

export function reportMissing(what: string): undefined {
  if (process.env.CI) throw new Error(`${what} is not installed, and CI skips no test.`);
  process.stderr.write(`Skipping the tests that need ${what}: it is not installed.\n`);
  return undefined;
}

/** The names of the browser as people have it. */
export const CHROMIUM_NAMES: readonly string[] = ['chromium', 'chromium-browser', 'google-chrome'];

/** For tests of what uses a browser. The headless shell makes no window, and takes half the time. */
export const LIGHTEST_CHROMIUM: readonly string[] = ['chromium-headless-shell', ...CHROMIUM_NAMES];
