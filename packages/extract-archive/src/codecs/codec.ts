import type { Limits } from '@weblode/extract-core';
import type { Chunks } from '../byte-stream.js';

/**
 * Unpacks a stream in bounded memory, a piece at a time as the reader asks. Damage is thrown as an
 * `ExtractError`, after the data that precedes it. No chunk is changed once it has been given.
 */
export type Decompress = (packed: Chunks, limits: Limits) => Chunks;
