import { createHash } from 'node:crypto';
import { type TextRange, textOutside } from '@weblode/html-tree';
import { words } from '@weblode/text';

interface Page {
  readonly title: string | null;
  readonly text: string;
  readonly boilerplate: readonly TextRange[];
}

/**
 * What a document is compared by, without its menus and footers. The title stands for the headline,
 * which main text leaves out. A page with no main text is nearly all template, and so is like the
 * rest of its site: it becomes one word, a digest that only a page with the same words shares.
 */
export function comparedText({ title, text, boilerplate }: Page): string {
  if (boilerplate.length === 0) return text;
  const main = textOutside(text, boilerplate);
  if (hasWords(main)) return `${title ?? ''}\n${main}`;
  if (!hasWords(text)) return '';
  return createHash('sha256').update(words(text).join(' ')).digest('hex');
}

function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}
