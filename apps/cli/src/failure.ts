export const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** The command line itself is wrong. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

// The codes with which our libraries blame an argument rather than the data or the machine.
const USAGE_CODE = /^invalid-(?:argument|option|pattern|query|selector|url)$/;

export function exitCodeOf(error: unknown): number {
  return error instanceof UsageError || USAGE_CODE.test(codeOf(error)) ? EXIT.usage : EXIT.failed;
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** One line for people. Set WEBLODE_DEBUG to see where it came from. */
export function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (process.env.WEBLODE_DEBUG) return error.stack ?? error.message;
  // Node's own wording is "ENOENT: no such file or directory, open 'a.txt'".
  const [, cause, path] = /^E[A-Z]+: ([^,]+), \w+ '(.*)'$/.exec(error.message) ?? [];
  return path ? `${path}: ${cause}.` : error.message;
}
