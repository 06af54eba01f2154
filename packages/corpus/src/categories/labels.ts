import { quoted } from '@weblode/records';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { requireSelected } from '../selection.js';
import type { List } from './lists.js';

/** Labels by document id. */
export type Labels = ReadonlyMap<string, string>;

/** A list is the whole truth, so that taking a line out of it takes effect. */
export async function findLabels(corpus: Corpus, list: List | null): Promise<Labels> {
  if (list) return listedLabels(list);
  await requireSelected(corpus);
  const labels = new Map<string, string>();
  for await (const { id, label } of corpus.store.documents.briefs({ labelled: true })) {
    if (label !== null) labels.set(id, label);
  }
  if (labels.size > 0) return labels;
  throw new CorpusError(
    'too-few-documents',
    'No document has a label. Give a file of labelled examples, or label some documents of each category.',
  );
}

/** Keeps the labels of a list, and says so where the user had given another. */
export async function storeLabels({ store }: Corpus, labels: Labels, list: List): Promise<void> {
  const lines = new Map(list.rows.toReversed().map(({ id, line }) => [id, line]));
  for await (const { id, label } of store.documents.getMany([...labels.keys()])) {
    if (label === null || label === labels.get(id)) continue;
    list.report('notice', lines.get(id) ?? 0, `${id} was labelled ${quoted(label)} until now.`);
  }
  await store.documents.annotate(
    Array.from(labels, ([id, label]) => ({ id, label, category: null, confidence: null })),
  );
}

/** Looks at the names in a list, before anything is fetched. */
export function checkLabels(list: List): void {
  const [{ name }] = list.rows;
  if (list.rows.every((row) => row.name === name)) {
    throw new CorpusError(
      'too-few-documents',
      `${list.path} has only one category, ${quoted(name)}. Give examples of at least two categories.`,
    );
  }
  warnOfMisspellings(list);
}

function listedLabels(list: List): Labels {
  const labels = new Map<string, string>();
  for (const { id, name, line } of list.rows) {
    if (id === null) continue;
    const earlier = labels.get(id) ?? name;
    labels.set(id, earlier);
    if (earlier === name) continue;
    list.report('rejected', line, `${id} is already an example of ${quoted(earlier)}.`);
  }
  const taught = new Set(labels.values());
  const untaught = list.rows.find(({ name }) => !taught.has(name));
  if (!untaught) return labels;
  throw new CorpusError(
    'too-few-documents',
    `Every example of ${quoted(untaught.name)} failed. Mend them in ${list.path}, or use --retry if the fault has passed.`,
  );
}

function warnOfMisspellings({ rows, report }: List): void {
  const spellings = new Map<string, string>();
  const seen = new Set<string>();
  for (const { name, line } of rows) {
    if (seen.has(name)) continue;
    seen.add(name);
    const letters = name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\s\p{M}._-]/gu, '');
    const other = spellings.get(letters);
    if (other)
      report('notice', line, `${quoted(name)} and ${quoted(other)} count as two categories.`);
    else spellings.set(letters, name);
  }
}
