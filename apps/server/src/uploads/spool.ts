import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FastifyReply } from 'fastify';
import { whenOver } from '../http/streaming.js';

const MAX_HELD_BYTES = 2 ** 20;

export type Spool = ReturnType<typeof spoolFor>;

/**
 * Holds bytes on their way in or out until the request is over: in memory while they are few, then
 * in a private temporary file.
 */
export function spoolFor(reply: FastifyReply) {
  const path = join(tmpdir(), `weblode-${randomUUID()}`);
  const held: Uint8Array[] = [];
  let heldSize = 0;
  let file: Promise<FileHandle> | undefined;
  let isOver = false;

  async function spill(): Promise<void> {
    file ??= open(path, 'ax', 0o600);
    heldSize = 0;
    await (await file).appendFile(Buffer.concat(held.splice(0)));
  }

  async function discard(): Promise<void> {
    isOver = true;
    const opened = await file?.catch((): void => {});
    await opened?.close();
    if (opened) await rm(path, { force: true });
  }

  whenOver(reply, (): void => {
    discard().catch((error) => reply.log.warn({ err: error }, 'a temporary file was left'));
  });
  return {
    size: 0,
    async write(chunk: Uint8Array | string): Promise<void> {
      if (isOver) return;
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
      held.push(bytes);
      this.size += bytes.length;
      heldSize += bytes.length;
      if (heldSize > MAX_HELD_BYTES) await spill();
    },
    /** The bytes, or the path of the file that holds them. */
    finish: async (): Promise<Buffer | string> =>
      file ? spill().then(() => path) : Buffer.concat(held.splice(0)),
  };
}
