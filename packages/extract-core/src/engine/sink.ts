import type { Tree } from '@weblode/html-tree';
import type { Attributes } from '../parser.js';
import type { Draft } from './draft.js';

/** Receives one document's content. */
export interface Sink {
  /** Whether it keeps plain text and no markup. */
  readonly keepsOnlyText?: boolean;
  start(name: string, attributes: Attributes | undefined): void;
  text(text: string): void;
  end(): void;
  /** Takes a parsed page. Calling `writeBody` has its content sent as events. */
  page(tree: Tree, isInline: boolean, writeBody: () => void): void;
  /** Begins an embedded document, which is closed before this one gets more content. */
  embed(draft: Draft): Sink;
  /** Null when there is no need to wait. */
  drain(): Promise<void> | null;
  close(): void;
}
