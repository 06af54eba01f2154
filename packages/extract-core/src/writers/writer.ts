import { TextWriter } from '@weblode/html-tree/nodes';
import { ExtractError } from '../errors.js';
import type { Attributes } from '../parser.js';
import { MarkdownWriter } from './markdown/markdown-writer.js';
import { XhtmlWriter } from './xhtml-writer.js';

export type Format = 'text' | 'markdown' | 'xhtml';

/** Turns the events of one document's body into a format, piece by piece. */
export interface Writer {
  start(name: string, attributes: Attributes): void;
  text(text: string): void;
  end(name: string): void;
  /** Removes and gives what is ready. */
  take(): string;
  /** Makes the rest ready. */
  finish?(): void;
}

const WRITERS: Record<Format, new () => Writer> = {
  text: TextWriter,
  markdown: MarkdownWriter,
  xhtml: XhtmlWriter,
};

export function checkFormat(format: Format): void {
  if (Object.hasOwn(WRITERS, format)) return;
  const known = Object.keys(WRITERS).join(', ');
  throw new ExtractError('invalid-argument', `There is no format "${format}". Use ${known}.`);
}

export function createWriter(format: Format): Writer {
  checkFormat(format);
  return new WRITERS[format]();
}
