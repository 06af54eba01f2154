import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { RecordsError, readBytes } from '@weblode/records';
import { isWarc, readCaptures, WarcError, type WarcSource } from '@weblode/warc';
import { isBrief } from './pack.js';
import type { Item, SourceFile } from './store-all.js';

/** The input as a WARC file, if it is the path or the bytes of one. */
export function asWarc(input: unknown): WarcSource | null {
  if (input instanceof Uint8Array) return isWarc(input) ? [input] : null;
  return typeof input === 'string' && isWarcFile(input) ? readBytes(input) : null;
}

/** A file that cannot be read is none: whoever reads it next says why. */
function isWarcFile(path: string): boolean {
  const head = Buffer.alloc(1024);
  let handle: number | undefined;
  try {
    if (!statSync(path).isFile()) return false;
    handle = openSync(path, 'r');
    return isWarc(head.subarray(0, readSync(handle, head, 0, head.length, 0)));
  } catch {
    return false;
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/** Each successful capture of a WARC file as a document, with its URL as the id. */
export async function* archivedPages(
  bytes: WarcSource,
  file: SourceFile,
  name?: string,
): AsyncGenerator<Item> {
  try {
    for await (const capture of readCaptures(bytes, name)) {
      if (capture.outcome !== 'captured') {
        file.report(capture.outcome, capture.message);
        continue;
      }
      const { place, url: id, type, body, truncated } = capture;
      const condition = truncated ? 'cut-short' : 'whole';
      const origin = { id, label: file.label, condition, baseUrl: id } as const;
      const options = { name: id, type, origin };
      const arrival = { task: 'packFile', input: body, options, brief: isBrief(type) } as const;
      yield { ...arrival, file, place: `${place}: ${id}` };
    }
  } catch (error) {
    if (!(error instanceof WarcError || error instanceof RecordsError)) throw error;
    file.report('failed', error.message);
  }
}
