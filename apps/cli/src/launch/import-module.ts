// Takes the place of `#import-module` in the bundle of a parsing process.
import { subscribe } from 'node:diagnostics_channel';
import type { Host } from './host.js';

declare const host: Host;
/** The file of the corpus's tasks, which the build names. */
declare const INGEST_TASKS: string;

// The pool kills a child as soon as it has the last answer, so code is kept before each one goes.
subscribe('weblode.parsing.answer', host.keepCode);

/** The corpus's tasks are in the bundle, and a plugin is not. */
export async function importModule(url: string): Promise<unknown> {
  return url.endsWith('/ingest-tasks') ? require(INGEST_TASKS) : host.importModule(url);
}
