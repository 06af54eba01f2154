import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { CallOptions, ExtractorPool, Input, Task } from '@weblode/extractors';
import type { PackedDocument, PackedPiece, TemplateJob } from '@weblode/store/pack';
import type { Corpus, TaskOptions } from '../corpus.js';
import type * as tasks from './tasks.js';

/** How documents are read, as for `extract`. Plugins are a setting of the corpus's `pool`. */
export type ReadingOptions = Pick<CallOptions, 'password' | 'ocr' | 'limits'> &
  Pick<TaskOptions, 'signal'>;

/** A document on its way in. */
export interface Arrival extends Pick<CallOptions, 'brief' | 'sizeToCome'> {
  readonly task: 'packFile' | 'packRecord' | 'packPage';
  readonly input: Input;
  /** In bytes, if it is known. */
  readonly size?: number;
  readonly options: tasks.PackOptions;
}

const BRIEF = /^text\/(?:html|plain)\b|\.(?:x?html?|txt|md|rst)$/i;

let tasksUrl: string | undefined;

/** Whether a declared type or a file's name suggests a page or plain text, which is quick to read. */
export function isBrief(typeOrName = ''): boolean {
  return BRIEF.test(typeOrName);
}

/**
 * Has a child turn a document into what the store keeps of it.
 *
 * @throws {ExtractError} if it cannot be read.
 */
export function pack<Result = PackedDocument>(
  pool: ExtractorPool,
  { task: name, input, options, brief, sizeToCome }: Arrival,
  { password, ocr, limits, signal }: ReadingOptions,
): AsyncGenerator<PackedPiece, Result> {
  const call = { password, ocr, limits, signal, bulk: true, brief, sizeToCome, ...options };
  return pool.run<PackedPiece, Result>(taskNamed(name), input, call);
}

/** Call it after storing pages. The children do the work, with the code that they have warmed up. */
export async function fitTemplates(corpus: Corpus, signal?: AbortSignal): Promise<void> {
  const pool = await corpus.extractor();
  async function run(job: TemplateJob): Promise<unknown> {
    const options = { job, signal, bulk: true };
    return (await pool.run(taskNamed('workOnTemplate'), new Uint8Array(), options).next()).value;
  }
  await corpus.store.documents.fitTemplates(signal, { size: pool.size, run });
}

function taskNamed(name: keyof typeof tasks): Task {
  tasksUrl ??= pathToFileURL(createRequire(import.meta.url).resolve('#ingest-tasks')).href;
  return { module: tasksUrl, name };
}
