import { TreeBuilder } from '../builder.js';
import { select } from '../select.js';
import type { ElementNode, Tree } from '../tree.js';
import { visibleText } from '../visible-text.js';
import { walk } from '../walk.js';

/** The page's `main` or `article` without navigation, as a tree of its own. */
export function mainContent(tree: Tree): Tree {
  const builder = new TreeBuilder();
  const visitor = {
    start({ name, attributes }: ElementNode): boolean {
      if (name === 'nav' || name === 'footer' || name === 'aside') return false;
      builder.start(name, attributes);
      return true;
    },
    text: (text: string): void => builder.text(text),
    end: (): void => builder.end(),
  };
  walk(tree, visitor, select(tree, 'main')[0] ?? select(tree, 'article')[0] ?? 0);
  return builder.finish();
}

/** The visible text of `mainContent`. */
export function mainText(tree: Tree): string {
  return visibleText(mainContent(tree));
}
