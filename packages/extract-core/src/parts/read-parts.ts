import type { ReadOptions } from '../engine/options.js';
import { Reading } from '../engine/reading.js';
import { withPartLanguage } from '../language.js';
import type { Resource } from '../resource.js';
import { PartSink } from '../sinks/part-sink.js';
import { checkFormat, type Format } from '../writers/writer.js';
import { type EventPart, Outbox, type Part } from './part.js';

export interface PartOptions extends ReadOptions {
  /** The format of the content. The default is `text`. */
  readonly to?: Format;
}

/**
 * Reads a file as a stream of parts, no faster than they are taken. Leaving the loop stops the
 * parser. If the file fails midway, the content read so far comes before the error.
 *
 * @throws {ExtractError} as `readDocument` does.
 */
export async function* readParts(
  resource: Resource,
  options: PartOptions = {},
): AsyncGenerator<Part> {
  const { to = 'text' } = options;
  checkFormat(to);
  yield* read(resource, to, options) as AsyncGenerator<Part>;
}

/** As `readParts`, but gives all the markup, from which `formatEvents` can write any format later. */
export function readEvents(
  resource: Resource,
  options: Omit<ReadOptions, 'main'> = {},
): AsyncGenerator<EventPart> {
  return read(resource, 'events', options) as AsyncGenerator<EventPart>;
}

async function* read(
  resource: Resource,
  format: Format | 'events',
  options: ReadOptions,
): AsyncGenerator<Part | EventPart> {
  const { signal } = options;
  signal?.throwIfAborted();
  const stop = new AbortController();
  const reading = new Reading({ ...options, signal: stop.signal });
  const forwardAbort = (): void => stop.abort(signal?.reason);
  signal?.addEventListener('abort', forwardAbort);
  const outbox = new Outbox();
  const { budget } = reading;
  const destination = { outbox, format, budget, contentOnly: options.contentOnly };
  let sink: PartSink | undefined;
  const finished = reading
    .read(resource, (draft) => (sink = new PartSink(draft, destination)))
    .catch((error: unknown): never => {
      if (!budget.hasFailed) sink?.salvage();
      throw error;
    })
    .finally((): void => outbox.close());
  // The failure is thrown below, once the parts before it have been taken.
  finished.catch((): void => {});
  try {
    for (let parts = await outbox.take(); parts.length > 0; parts = await outbox.take()) {
      for (const part of parts) {
        yield part.kind === 'end' && options.language !== false ? withPartLanguage(part) : part;
      }
    }
    await finished;
  } finally {
    signal?.removeEventListener('abort', forwardAbort);
    if (!outbox.isClosed) stop.abort();
  }
}
