import type { Document } from '@weblode/extract-core';
import { TreeBuilder, visibleText } from '@weblode/html-tree';
import { detectLanguage } from '@weblode/text/language';

const decoder = new TextDecoder();

/** What `extract` gives for UTF-8 text. For a short record, its streams and limits are a fifth of the work. */
export async function readShortText(bytes: Uint8Array): Promise<Document> {
  const builder = new TreeBuilder();
  builder.start('html');
  builder.start('body');
  builder.start('pre', { class: 'plain-text' });
  builder.text(decoder.decode(bytes).replace(/\r\n?/g, '\n').replaceAll('\0', ''));
  const tree = builder.finish();
  const text = visibleText(tree);
  return {
    mime: 'text/plain',
    charset: 'utf-8',
    language: text ? await detectLanguage(text) : null,
    title: null,
    author: null,
    published: null,
    metadata: {
      'X-TIKA:Parsed-By': 'text',
      ...(bytes.length > 0 && { 'Content-Length': String(bytes.length) }),
      'Content-Type': 'text/plain; charset=utf-8',
      'Content-Encoding': 'utf-8',
    },
    warnings: [],
    tree,
    text,
    embedded: [],
  };
}
