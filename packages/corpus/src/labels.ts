import type { Corpus } from './corpus.js';
import { CorpusError } from './errors.js';

/**
 * Renames a label, and the category that was learned from it, on gone documents too. A name that
 * is in use joins the two, and null deletes the label. Returns how many documents had either.
 *
 * @throws {CorpusError} `not-found` if none has.
 */
export async function renameLabel(
  corpus: Corpus,
  from: string,
  to: string | null,
): Promise<number> {
  if (to?.trim() === '') throw new CorpusError('invalid-option', 'A label needs a name.');
  const count = await corpus.store.documents.relabel(from, to);
  if (count > 0) return count;
  throw new CorpusError('not-found', `No document has the label or category "${from}".`);
}
