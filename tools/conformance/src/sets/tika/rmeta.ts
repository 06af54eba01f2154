import type { Metadata } from '@weblode/extractors';
import type { Outcome } from '../documents/faults.js';

/** Reads an answer of /rmeta/text as a client would. */
export function outcomeOfEntries(entries: Metadata[]): Outcome {
  const [metadata] = entries;
  const [mime] = String(metadata['Content-Type']).split(';');
  const exception = metadata['X-TIKA:EXCEPTION:container_exception'];
  if (exception) {
    const message = String(exception);
    return { mime, message, code: /\(([\w-]+)\)$/.exec(message)?.[1] ?? 'unknown' };
  }
  return { mime, metadata, text: entries.map((entry) => entry['X-TIKA:content'] ?? '').join('') };
}
