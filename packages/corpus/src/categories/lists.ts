import {
  type Entry,
  type ListSchema,
  problemReporter,
  type ReportProblem,
  readEntries,
} from '@weblode/records';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { collect } from './collect.js';
import type { CategorizeOptions } from './options.js';

/** The rows of a list that are alike, as one. */
export interface Listed extends Entry {
  times: number;
  /** The stored document that it names, or null if there is none to be had. */
  id: string | null;
}

export interface List {
  readonly path: string;
  readonly rows: readonly Listed[];
  readonly report: ReportProblem;
}

/** Null without a path. No row has an id yet. */
export async function readList(
  path: string | undefined,
  schema: ListSchema,
  { onProblem, signal }: CategorizeOptions,
): Promise<List | null> {
  if (path === undefined) return null;
  const report = problemReporter(path, ({ kind, message }) =>
    onProblem?.({ outcome: kind === 'rejected' ? 'failed' : 'warning', message }),
  );
  const rows = new Map<string, Listed>();
  for await (const entry of readEntries(path, schema, report)) {
    signal?.throwIfAborted();
    const key = `${entry.name}\n${entry.cell}`;
    const row = rows.get(key) ?? { ...entry, times: 0, id: null };
    row.times++;
    rows.set(key, row);
  }
  if (rows.size === 0) throw new CorpusError('malformed-file', `${path} lists nothing.`);
  return { path, rows: [...rows.values()], report };
}

/** Fetches what is missing and fills in the ids. An address that fails is reported once. */
export async function resolveIds(
  corpus: Corpus,
  list: List | null,
  options: CategorizeOptions,
): Promise<void> {
  if (!list) return;
  const outcomeOf = await collect(corpus, list.rows, options);
  const reported = new Set<string>();
  for (const row of list.rows) {
    const outcome = outcomeOf(row);
    if ('id' in outcome) row.id = outcome.id;
    else if (!reported.has(row.cell))
      list.report('rejected', row.line, `${row.cell}: ${outcome.reason}`);
    reported.add(row.cell);
  }
}
