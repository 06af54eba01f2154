export type HtmlTreeErrorCode = 'no-such-node' | 'invalid-path-expression' | 'unbalanced-tree';

/** Every error that this package throws. Programs test `code`; people read `message`. */
export class HtmlTreeError extends Error {
  override readonly name = 'HtmlTreeError';
  readonly code: HtmlTreeErrorCode;

  constructor(code: HtmlTreeErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
