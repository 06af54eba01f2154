import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export type Files = Record<string, string | Uint8Array>;

/** A new folder that holds `files` and is deleted when the running test ends. */
export function temporaryFolder(files: Files = {}): string {
  const { path, remove } = sharedFolder(files);
  onTestFinished(remove);
  return path;
}

/** The same for a whole test file: call `remove` in `afterAll`. */
export function sharedFolder(files: Files = {}): { path: string; remove(): void } {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'weblode-')));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
