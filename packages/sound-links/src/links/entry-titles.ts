// In the trees of feeds and playlists a link shows its own address, and its title stands apart.
import { isElement, type Link, type Tree, walk } from '@weblode/html-tree';

/** An enclosure is `<div><h2>title</h2> … <p><a rel="enclosure"></p></div>`. */
export function entryTitleOf(tree: Tree, { node, anchor }: Link): string {
  const { nodes } = tree;
  const entry = nodes[nodes[node].parent]?.parent ?? -1;
  const first = nodes[entry + 1];
  if (!isElement(first) || !/^h[1-6]$/.test(first.name)) return anchor;
  let title = '';
  walk(
    tree,
    {
      text(text: string): void {
        title += text;
      },
    },
    entry + 1,
  );
  return title.trim();
}

/** A track is `<li>title <a></li>`. */
export function trackTitleOf({ nodes }: Tree, { node }: Link): string {
  const previous = nodes[node - 1];
  const isTitle = previous && !isElement(previous) && previous.parent === nodes[node].parent;
  return isTitle ? previous.text.trim() : '';
}
