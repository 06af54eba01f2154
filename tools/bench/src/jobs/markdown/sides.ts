import { fileURLToPath } from 'node:url';
import { alternate, type Round } from '../../compare.js';
import { npmPeer } from '../../peers.js';
import { type Measurement, measure, WEBLODE } from '../../process.js';

const ANYDOC = fileURLToPath(new URL('anydoc.mjs', import.meta.url));

/** Each side turns the files into Markdown, so many times over, in a new process. */
export async function convertOnBothSides(
  files: readonly string[],
  passes = 1,
  rounds?: number,
): Promise<Round<Measurement>[]> {
  const anydoc = npmPeer('anydoc', ['@firecrawl/anydoc@0.1.9']);
  const inputs = Array.from({ length: passes }, () => files).flat();
  const command = [WEBLODE, 'extract', '--to=markdown', '--concurrency=1', ...inputs];
  const results = await alternate(
    // Encrypted files fail, as they should.
    () => measure(process.execPath, command, { exitCodes: [0, 1] }),
    () => measure(process.execPath, [ANYDOC, anydoc, String(passes), ...files]),
    rounds,
  );
  for (const { ours, peer } of results) {
    // We also read the files inside a file, and some that anydoc refuses.
    const [mine, theirs] = [lettersOf(ours) / passes, lettersOf(peer)];
    if (theirs === 0 || mine < 0.9 * theirs) {
      throw new Error(`The two sides did different work. Letters: ours ${mine}, peer ${theirs}.`);
    }
  }
  return results;
}

export function lettersOf({ stdout }: Measurement): number {
  return stdout.replace(/\P{L}+/gu, '').length;
}
