export type RecordsErrorCode =
  /** The file cannot be opened, or is not text. */
  | 'unreadable-file'
  /** A table could be read in two ways; the message says how to settle it. */
  | 'ambiguous-table';

export class RecordsError extends Error {
  override readonly name = 'RecordsError';
  readonly code: RecordsErrorCode;

  constructor(code: RecordsErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** A line of an input file that was not used, or that may have been misread. */
export interface TableProblem {
  readonly path: string;
  /** Counting from 1. */
  readonly line: number;
  /** A `rejected` row looked like data and is lost; a `notice` is about a title or a guess. */
  readonly kind: 'rejected' | 'notice';
  /** Complete: it names the file and the line. */
  readonly message: string;
}

export type ReportProblem = (kind: TableProblem['kind'], line: number, cause: string) => void;

export function problemReporter(
  path: string,
  onProblem: (problem: TableProblem) => void,
): ReportProblem {
  return (kind: TableProblem['kind'], line: number, cause: string): void =>
    onProblem({ path, line, kind, message: `${path}, line ${line}: ${withoutPasswords(cause)}` });
}

/** Takes any `user:password@` out of the addresses in a text, be they valid or not. */
export function withoutPasswords(text: string): string {
  return text.replace(
    /(?<=\/\/)[^\s"/?#]*@|(?<=^|[\s"]|\/\/)(?!mailto:)[^\s"/:]+:(?!\/\/|\d+\/)[^\s"]{0,500}@/g,
    '',
  );
}

/** The line around a table that was copied from Markdown. */
export const FENCE = /^```\w*$/;

const QUOTED_LENGTH = 60;

/** Quotes a user's text for a message: short, on one line, and without control characters. */
export function quoted(given: string): string {
  const text = withoutPasswords(given);
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}
