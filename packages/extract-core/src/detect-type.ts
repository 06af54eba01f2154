import { detectSource } from './detection/detect.js';
import type { ReadOptions } from './engine/options.js';
import { openSource } from './engine/sources.js';
import { resolveLimits } from './limits.js';
import type { Resource } from './resource.js';

export type DetectOptions = Pick<ReadOptions, 'detectors' | 'limits'>;

/**
 * Names a file's media type as Tika 3 does; `application/octet-stream` if nothing tells.
 *
 * It reads the first 64 KiB, and the directory of a ZIP or OLE2 file, for which a stream is read
 * to its end. The name and declared type decide only what the bytes leave open.
 */
export async function detectType(resource: Resource, options: DetectOptions = {}): Promise<string> {
  const source = await openSource(resource, resolveLimits(options.limits));
  return detectSource(source, options.detectors);
}
