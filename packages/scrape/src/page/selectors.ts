import type { ElementNode, Tree } from '@weblode/html-tree';
import { classesOf, elementAt, isText, lineage, nameAt, namesakes } from './nodes.js';

/** The cost says how much less likely it is than the best to hold on other pages. */
export type Costed<Thing> = readonly [thing: Thing, cost: number];

const NAMING_ATTRIBUTES = [
  'itemprop',
  'property',
  'name',
  'rel',
  'headers',
  'data-testid',
  'data-test',
  'data-field',
  'data-label',
  'data-th',
];
const MOST_ANCHORS = 3;
const LONGEST_PATH = 12;
const OUTLINE_TAG = /^(?:h\d|main|article|header)$/;

/** Escapes a name for use in a selector. */
export function identifier(name: string): string {
  return name.replace(/[^\w\u0080-\uffff-]/g, '\\$&').replace(/^(-?)(\d)/, '$1\\3$2 ');
}

export function tagAt(tree: Tree, id: number): string {
  return identifier(nameAt(tree, id));
}

/** The ways in which an element's own markup names it. Digits hint at a name made for one page. */
function namesOf(element: ElementNode): Costed<string>[] {
  const { id } = element.attributes;
  const classes = classesOf(element).map((name) => `.${identifier(name)}`);
  const marks = [
    ...NAMING_ATTRIBUTES.filter((name) => /^[^"\\\n]+$/.test(element.attributes[name] ?? '')).map(
      (name) => `[${name}="${element.attributes[name]}"]`,
    ),
    ...(id && id !== 'text' && !/\s/.test(id) ? [`#${identifier(id)}`] : []),
    ...classes.slice(0, 4),
    ...(classes.length > 1 ? [classes.join('')] : []),
  ];
  return marks.map((mark, place) => [
    identifier(element.name) + mark,
    place / 20 + (/\d{2}/.test(mark) ? 2 : 0),
  ]);
}

function toItsText([css, cost]: Costed<string>): Costed<string> {
  return [`${css} > #text`, cost + 1];
}

/** Selectors that need no more than a node and its parent, for use beside a label. */
export function nearSelectors(tree: Tree, node: number): Costed<string>[] {
  if (isText(tree, node)) return nearSelectors(tree, tree.nodes[node].parent).map(toItsText);
  const element = elementAt(tree, node);
  const tag = tagAt(tree, node);
  const inParent: Costed<string>[] =
    node > 0 ? [[`${tagAt(tree, element.parent)} > ${tag}`, 0.7]] : [];
  return [
    [tag, 0.2],
    ...namesOf(element).map(([css, cost]): Costed<string> => [css, cost + 0.5]),
    ...inParent,
  ];
}

/** Selectors that match a node: by its names, by those of an element around it, and by its path from `root`. */
export function selectorsFor(tree: Tree, node: number, root: number): Costed<string>[] {
  if (isText(tree, node)) {
    if (node === root) return [['#text', 1]];
    return selectorsFor(tree, tree.nodes[node].parent, root).map(toItsText);
  }
  const tag = tagAt(tree, node);
  const own: Costed<string>[] = [
    ...namesOf(elementAt(tree, node)),
    [tag, /^(?:h\d|title|time|address)$/.test(tag) ? 0.5 : 2],
  ];
  const selectors = [...own];
  if (node === root) selectors.push([`${tag}:scope`, 1]);
  const path = lineage(tree, node, LONGEST_PATH * 4).filter((id) => id >= root);
  const tags = path.map((id) => tagAt(tree, id));
  const placed = path.map((id, level) => {
    const others = namesakes(tree, id);
    return tags[level] + (others.length > 1 ? `:nth-of-type(${others.indexOf(id) + 1})` : '');
  });
  const isLast = namesakes(tree, node).at(-1) === node && placed[0] !== tag;
  let anchors = 0;
  for (let level = 1; level < path.length; level++) {
    const id = path[level];
    const isRoot = id === root;
    const mayAnchor = anchors < MOST_ANCHORS && level <= LONGEST_PATH;
    const names = mayAnchor ? namesOf(elementAt(tree, id)).slice(0, 2) : [];
    if (names.length > 0) anchors++;
    if (isRoot) names.push(root === 0 ? [tags[level], 2] : [`${tags[level]}:scope`, 0]);
    else if (level === 1 || OUTLINE_TAG.test(tags[level])) names.push([tags[level], 1]);
    const [between, placedBetween] = [tags, placed].map((steps) =>
      steps.slice(1, level).reduce((inner, step) => `${step} > ${inner}`, ''),
    );
    for (const [anchor, anchorCost] of names) {
      const base = anchorCost + 0.5 + level / 10;
      for (const [css, cost] of [...own.slice(0, -1).slice(0, 2), own[own.length - 1]]) {
        if (!isRoot) selectors.push([`${anchor} ${css}`, base + cost * 0.6]);
        selectors.push([`${anchor} > ${between}${css}`, base + cost * 0.5 + level / 10]);
        if (placedBetween !== between)
          selectors.push([`${anchor} > ${placedBetween}${css}`, base + cost * 0.5 + 3.5]);
      }
      if (placed[0] !== tag) {
        selectors.push(
          [`${anchor} > ${between}${placed[0]}`, base + 3],
          [`${anchor} > ${placedBetween}${placed[0]}`, base + 5],
        );
      }
      if (isLast) selectors.push([`${anchor} > ${between}${tag}:last-of-type`, base + 4]);
    }
  }
  return selectors;
}
