import type { Output } from '@weblode/extract-core';
import type { Pdf } from './document.js';

const MAX_DEPTH = 32;

/** Writes the outline as nested lists. A damaged outline may loop, so no item is visited twice. */
export function writeBookmarks({ pdfium, document }: Pdf, output: Output): void {
  const { api } = pdfium;
  const seen = new Set([0]);
  const writeChildren = (parent: number, depth: number): void => {
    let item = api.FPDFBookmark_GetFirstChild(document, parent);
    if (seen.has(item) || depth > MAX_DEPTH) return;
    output.start('ul', depth === 0 ? { class: 'bookmarks' } : undefined);
    for (; !seen.has(item); item = api.FPDFBookmark_GetNextSibling(document, item)) {
      seen.add(item);
      output.start('li');
      output.text(pdfium.text((...buffer) => api.FPDFBookmark_GetTitle(item, ...buffer)));
      writeChildren(item, depth + 1);
      output.end();
    }
    output.end();
  };
  writeChildren(0, 0);
}
