import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath } from '../../../../conformance/src/data.js';
import { assertSameWork } from '../../compare.js';
import { type Measurement, measure } from '../../process.js';
import { prepareTika } from './tika.js';

/** Runs one side over the files, so many times in one process. */
export type Side = (passes: number, files: readonly string[]) => Promise<Measurement>;

export function listSamples(): { folder: string; files: string[] } {
  const folder = dataPath('documents', 'files');
  return {
    folder,
    files: readdirSync(folder)
      .sort()
      .map((name) => join(folder, name)),
  };
}

export function tikaSide(): Side {
  const java = prepareTika();
  return (passes, paths) => measure('java', [...java, String(passes), ...paths]);
}

/** The two differ over which labels and tags count as text, so ours may give more, but not less. */
export function assertSameText(ours: readonly number[], peer: readonly number[]): void {
  assertSameWork('files', ours.length, peer.length);
  const withText = (counts: readonly number[]): number => counts.filter(Boolean).length;
  assertSameWork('files with text', withText(ours), withText(peer), 0.1);
  const matched = peer.filter((letters, file) => ours[file] >= 0.8 * letters);
  assertSameWork('files of which we give about as much text', matched.length, peer.length, 0.1);
}

export function linesOf({ stdout }: Measurement): string[] {
  return stdout.trimEnd().split('\n');
}
