import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { ExtractorPool, Metadata } from '@weblode/extractors';
import type { Job } from '@weblode/server/tika';
import type { NamedInput } from '../extraction/inputs.js';
import { openInput } from '../extraction/open-input.js';
import { UsageError } from '../failure.js';
import type { TikaFlags } from './flags.js';

const DIGESTS = ['md5', 'sha1', 'sha256', 'sha384', 'sha512'];

export function digestsOf({ digest }: TikaFlags): string[] {
  const names = digest?.toLowerCase().replaceAll('-', '').split(',') ?? [];
  if (names.every((name) => DIGESTS.includes(name))) return names;
  throw new UsageError(`--digest takes ${DIGESTS.join(', ')}, not "${digest}".`);
}

export async function openJob(
  input: NamedInput,
  flags: TikaFlags,
  pool: ExtractorPool,
  signal: AbortSignal,
): Promise<Job & Disposable> {
  const { name, type, close, ...opened } = await openInput(input, signal);
  const digests = digestsOf(flags);
  const isReadTwice = digests.length > 0 || flags.output === 'all';
  const isHeld = isReadTwice && typeof opened.content !== 'string';
  const content = isHeld
    ? await buffer(opened.content as AsyncIterable<Uint8Array>)
    : opened.content;
  const options = { name, type, signal, password: flags.password, main: flags.output === 'main' };
  const metadata = await checksumsOf(content as string | Buffer, digests);
  return { pool, content, options, metadata, [Symbol.dispose]: close };
}

async function checksumsOf(content: string | Buffer, digests: string[]): Promise<Metadata> {
  const checksums: Metadata = {};
  for (const digest of digests) {
    const hash = createHash(digest);
    for await (const chunk of typeof content === 'string' ? createReadStream(content) : [content]) {
      hash.update(chunk);
    }
    checksums[`X-TIKA:digest:${digest.toUpperCase()}`] = hash.digest('hex');
  }
  return checksums;
}
