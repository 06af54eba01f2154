import { parseHtml, visibleText } from '@weblode/html-tree';
import { packDocument } from '../src/index.js';

export function page(id, html, fields = {}) {
  const tree = parseHtml(html);
  const defaults = { title: null, mime: 'text/html', language: 'en', metadata: {}, links: [] };
  return packDocument({ id, tree, text: visibleText(tree), ...defaults, ...fields });
}

export async function idsOf(documents) {
  const ids = [];
  for await (const { id } of await documents) ids.push(id);
  return ids;
}
