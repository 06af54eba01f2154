export type ExtractErrorCode =
  /** No parser reads this type, or this variant of it. */
  | 'unsupported-type'
  /** The file needs a password, or the one given is wrong. */
  | 'encrypted'
  /** The file ends before its own structure says it does. */
  | 'truncated'
  | 'malformed'
  /** One of the `Limits` was passed; the message names it. */
  | 'limit-exceeded'
  /** The input could not be opened or read. */
  | 'unreadable'
  /** The request needs an optional package, such as the one for OCR. */
  | 'missing-dependency'
  /** The child process that was parsing the file died. */
  | 'crashed'
  /** The call itself is wrong, whatever the file holds. */
  | 'invalid-argument';

export class ExtractError extends Error {
  override readonly name = 'ExtractError';
  readonly code: ExtractErrorCode;
  /** The type of the file that failed, once detection has found it. */
  mime: string | null = null;

  constructor(code: ExtractErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  /** A plugin may import another copy of this package, and its errors count as well. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'ExtractError';
  }
}

/** Whether an error says that some data is damaged or cut short. */
export function isDamage(error: unknown): error is ExtractError {
  return error instanceof ExtractError && ['malformed', 'truncated'].includes(error.code);
}

/** Gives back a fault of the file, and throws anything else: a limit, an abort, a failed read. */
export function asFault(error: unknown): ExtractError {
  const codes = ['malformed', 'truncated', 'encrypted', 'unsupported-type'];
  if (error instanceof ExtractError && codes.includes(error.code)) return error;
  throw error;
}

/** What `read` gives, or undefined if it meets damage, of which `report` is told. */
export function unlessDamaged<T>(read: () => T, report?: () => void): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!isDamage(error)) throw error;
    return void report?.();
  }
}
