import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { CorpusError } from '../errors.js';

type Data = string | Uint8Array;

/**
 * Writes a file that takes its name only once it is complete. A full disk, or a failure of `data`,
 * leaves any earlier file as it was.
 *
 * @throws {CorpusError} `unreadable-file` if it cannot be written.
 */
export async function writeWhole(path: string, data: Data | AsyncIterable<Data>): Promise<void> {
  const earlier = await stat(path).catch(() => null);
  let draft: string | undefined;
  try {
    // A pipe or a device, such as /dev/stdout, is not ours to replace.
    if (earlier && !earlier.isFile()) return await writeFile(path, data);
    const target = earlier ? await realpath(path) : path;
    draft = join(dirname(target), `.weblode-${crypto.randomUUID()}.tmp`);
    await writeFile(draft, data, { mode: earlier?.mode });
    await rename(draft, target);
  } catch (cause) {
    if (draft) await rm(draft, { force: true }).catch((): void => {});
    const reason = getSystemErrorMap().get((cause as NodeJS.ErrnoException)?.errno ?? 0)?.[1];
    if (!reason) throw cause;
    throw new CorpusError('unreadable-file', `Cannot write ${path}: ${reason}.`, { cause });
  }
}
