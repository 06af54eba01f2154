import type { Byline } from './byline.js';
import { readDate } from './date.js';

/** The byline of a document that is no web page, from its metadata's Dublin Core or plain keys. */
export function bylineOfMetadata(metadata: Readonly<Record<string, string | string[]>>): Byline {
  const values = (key: string): string[] => {
    const value = metadata[key] ?? [];
    return typeof value === 'string' ? [value] : value;
  };
  return {
    title: values('dc:title')[0] || null,
    author: values('dc:creator').join(', ') || values('author').join(', ') || null,
    published: readDate(
      values('published')[0] ?? values('dcterms:issued')[0] ?? values('dcterms:created')[0] ?? '',
    ),
  };
}
