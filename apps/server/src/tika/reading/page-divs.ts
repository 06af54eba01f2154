import type { Part } from '@weblode/extractors';

/** In other types, a `div` of the class `page` is the author's own and marks no page. */
const PAGED = /pdf|excel|powerpoint|visio|spreadsheet|presentation|graphics/;
const DIV_TAG = /<(\/?)div\b([^>]*)>/g;

/**
 * Turns each `div` of XHTML that is not a page into a `section`. Haystack takes any `</div>` for
 * the end of a page, and drops all text from there to the next `<div class="page">`.
 */
export async function* withOnlyPageDivs(parts: AsyncIterable<Part>): AsyncGenerator<Part> {
  const types: string[] = [];
  const open: string[] = [];
  const rename = (_: string, isEnd: string, attributes: string): string => {
    if (isEnd) return `</${open.pop()}>`;
    const isPage = attributes.includes(' class="page"') && PAGED.test(types[types.length - 1]);
    open.push(isPage ? 'div' : 'section');
    return `<${open.at(-1)}${attributes}>`;
  };
  for await (const part of parts) {
    if (part.kind === 'start') types.push(part.document.mime);
    if (part.kind === 'end') types.pop();
    yield part.kind === 'content' ? { ...part, text: part.text.replace(DIV_TAG, rename) } : part;
  }
}
