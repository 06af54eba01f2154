import type { OpenUrlOptions } from '@weblode/crawler';
import { createExtractorPool, ExtractError, type Identity } from '@weblode/extractors';
import type { Context } from '../context.js';
import { listInputs } from './inputs.js';
import { openInput } from './open-input.js';

export interface DetectedRow extends Identity {
  source: string;
}

/** An input that cannot be read is reported and has no row. */
export async function* detectInputs(
  operands: string[],
  fetching: OpenUrlOptions,
  context: Context,
): AsyncGenerator<DetectedRow> {
  const { signal } = context;
  const pool = createExtractorPool({ size: 1 });
  try {
    for (const input of await listInputs(operands, context)) {
      const { source } = input;
      try {
        const { content, close, ...hints } = await openInput(input, signal, fetching);
        yield { source, ...(await pool.detect(content, { ...hints, signal }).finally(close)) };
      } catch (error) {
        if (!(error instanceof ExtractError)) throw error;
        context.fail(`${source}: ${error.message}`);
      }
    }
  } finally {
    await pool.close();
  }
}
