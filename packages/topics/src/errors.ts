export type TopicsErrorCode = 'invalid-option' | 'too-few-texts';

export class TopicsError extends Error {
  override readonly name = 'TopicsError';
  readonly code: TopicsErrorCode;

  constructor(code: TopicsErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
