import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { ExtractError } from '@weblode/extract-core';
import type { ChildSettings } from './protocol.js';
import { DEFAULT_MAX_MEMORY } from './protocol.js';

export interface PoolOptions {
  /** The most child processes at a time. The default is one for each core, up to 8. */
  readonly size?: number;
  /**
   * `binary`, the default, reads text, CSV, HTML and XML of up to 8 MiB in this process, which is
   * faster. `all` sends them to the children too, so that no file can hold up the event loop.
   */
  readonly isolate?: 'binary' | 'all';
  /** Bytes of memory past which a child is killed. The default is 2 GiB. */
  readonly maxMemory?: number;
  /**
   * Paths or `file:` URLs of modules that export `parsers`, `detectors` or both. Functions cannot
   * cross to a child, so each child imports them. With plugins, `isolate` is `all`.
   */
  readonly plugins?: readonly (string | URL)[];
}

export interface Settings extends ChildSettings {
  readonly size: number;
  readonly isolatesAll: boolean;
}

/** Node itself needs about half of this. */
const LEAST_MEMORY = 128 * 2 ** 20;

export function resolveSettings({
  size = Math.min(availableParallelism(), 8),
  isolate = 'binary',
  maxMemory = DEFAULT_MAX_MEMORY,
  plugins = [],
}: PoolOptions): Settings {
  if (!Number.isInteger(size) || size < 1) refuse('size must be a whole number, 1 or more');
  if (isolate !== 'binary' && isolate !== 'all') refuse('isolate must be "binary" or "all"');
  if (!(maxMemory >= LEAST_MEMORY)) refuse(`maxMemory must be ${LEAST_MEMORY} bytes or more`);
  return {
    size,
    isolatesAll: isolate === 'all' || plugins.length > 0,
    maxMemory: Math.min(maxMemory, Number.MAX_SAFE_INTEGER),
    plugins: plugins
      .map(String)
      .map((at) => (at.startsWith('file:') ? at : pathToFileURL(at).href)),
  };
}

function refuse(rule: string): never {
  throw new ExtractError('invalid-argument', `The pool's ${rule}.`);
}
