export type CorpusErrorCode =
  /** The call itself is wrong, whatever the corpus holds. */
  | 'invalid-option'
  /** The corpus is empty, or a selector picks no document. */
  | 'nothing-selected'
  /** A document, URL or label that was named is not in the corpus. */
  | 'not-found'
  /** A file that was named cannot be opened, read or written. */
  | 'unreadable-file'
  /** A file is not the table, list or archive that it should be; the message names the line. */
  | 'malformed-file'
  /** A table could be read in two ways; the message says how to settle it. */
  | 'ambiguous-table'
  /** No seed of a crawl could be fetched. */
  | 'unreachable-seed'
  /** A stored crawl cannot carry on until its password or header is given again. */
  | 'secret-needed'
  /** A site no longer shows a crawl the pages that it had stored. */
  | 'session-ended'
  /** Something stored was made by a later release. */
  | 'newer-format'
  /** The corpus has too little in it for the job. */
  | 'too-few-documents'
  /** The job is too large to do in memory; the message says how to narrow it. */
  | 'limit-exceeded'
  /** The job needs an optional package or program. */
  | 'missing-dependency';

export class CorpusError extends Error {
  override readonly name = 'CorpusError';
  readonly code: CorpusErrorCode;

  constructor(code: CorpusErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** @throws {CorpusError} `invalid-option` if it is blank. */
export function checkLabel(label: string | null | undefined): void {
  if (label?.trim() === '') throw new CorpusError('invalid-option', 'A label needs a name.');
}

export function noSuchDocument(id: string): CorpusError {
  return new CorpusError('not-found', `No document has the id ${id}.`);
}
