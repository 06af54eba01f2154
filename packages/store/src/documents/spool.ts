import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { PackedDocument, PackedPiece, Packing } from '../pack/packed.js';

/** A packed document, whose first pieces may wait on disk. */
export type Spooled = PackedDocument & { readonly earlier?: () => AsyncIterable<PackedPiece> };

/**
 * Takes in all of a document before `write` sees it. So no transaction waits for a parser, and
 * memory holds one piece at a time.
 */
export async function withSpooled<Result>(
  packing: Packing,
  write: (document: Spooled) => Promise<Result>,
): Promise<Result> {
  let file: FileHandle | undefined;
  const sizes: number[] = [];
  async function* earlier(): AsyncGenerator<PackedPiece> {
    let position = 0;
    for (const size of sizes) {
      const { buffer } = await (file as FileHandle).read(Buffer.alloc(size), 0, size, position);
      position += size;
      yield deserialize(buffer);
    }
  }
  let document!: PackedDocument;
  async function* pieces(): AsyncGenerator<PackedPiece> {
    document = yield* packing;
  }
  try {
    for await (const piece of pieces()) {
      file ??= await openNameless();
      const bytes = serialize(piece);
      await file.appendFile(bytes);
      sizes.push(bytes.length);
    }
    return await write(file ? { ...document, earlier } : document);
  } finally {
    await file?.close();
  }
}

/** Without a name, not even a kill leaves the file behind. */
async function openNameless(): Promise<FileHandle> {
  const path = join(tmpdir(), `weblode-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  return file;
}
