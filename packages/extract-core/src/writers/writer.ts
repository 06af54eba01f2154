import { TextWriter } from '@weblode/html-tree/nodes';
import { ExtractError } from '../errors.js';
import { MarkdownWriter } from './markdown/markdown-writer.js';
import type { Writer } from './visible.js';
import { XhtmlWriter } from './xhtml-writer.js';

export type Format = 'text' | 'markdown' | 'xhtml';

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
