// Finds the list that an example is an item of.
import { childrenOf, endOf, isBlock, type Tree } from '@weblode/html-tree';
import { sortedBy, spread, unique } from '../page/lists.js';
import {
  classesOf,
  commonAncestor,
  elementAt,
  holds,
  isText,
  lineage,
  nameAt,
} from '../page/nodes.js';
import { identifier, tagAt } from '../page/selectors.js';
import { featuresIn } from '../page/templates.js';
import { overlap } from '../page/text.js';
import { NO_NODE } from '../reading/find.js';
import { isPart, type Spot } from './locate.js';

export interface Item {
  /** The first element of the item. */
  readonly node: number;
  readonly each: string;
  readonly siblings: boolean;
  /** How many items the list has on this page. */
  readonly count: number;
}

interface Kind {
  readonly steps: readonly string[];
  readonly nodes: readonly number[];
}

const STEPS = 6;
const MOST_ANCHORS = 8;
const LIST_TAGS = new Set(['li', 'tr', 'dt', 'dd']);

/**
 * The items that could hold a record, the likeliest first.
 *
 * @param values For each of the record's values, the places that have it.
 */
export function itemsAround(tree: Tree, values: readonly (readonly Spot[])[]): Item[] {
  const doubt = (spot: Spot): number => Number(isPart(spot)) + Number(spot.attribute !== undefined);
  const choices = values.map((spots) =>
    sortedBy(spots, doubt).flatMap(({ node }) => (node === NO_NODE ? [] : node)),
  );
  if (choices.length === 0 || choices.some((nodes) => nodes.length === 0)) return [];
  const size = (nodes: number[]): number => {
    const around = commonAncestor(tree, nodes);
    return endOf(tree, around) - around + (Math.max(...nodes) - Math.min(...nodes));
  };
  const [anchors] = sortedBy(choices, (nodes) => nodes.length);
  const nearest = (anchor: number, nodes: number[]): number =>
    nodes === anchors ? anchor : sortedBy(nodes, (node) => size([anchor, node]))[0];
  const groups = anchors
    .slice(0, MOST_ANCHORS)
    .map((anchor) => choices.map((nodes) => nearest(anchor, nodes)));
  // Values that lie far apart are not one item's, even if some larger block repeats.
  const tightest = Math.min(...groups.map(size));
  const tight =
    values.length > 1 ? groups.filter((nodes) => size(nodes) <= tightest * 3 + 20) : groups;
  return tight.flatMap((nodes) => runHolding(tree, nodes) ?? itemHolding(tree, nodes));
}

/** An item with no element of its own, such as a `dt` and its `dd`. */
function runHolding(tree: Tree, nodes: readonly number[]): Item | undefined {
  const around = commonAncestor(tree, nodes);
  const children = childrenOf(tree, around);
  const parts = children.filter((child) => nodes.some((node) => holds(tree, child, node)));
  if (parts.length < 2 || isText(tree, parts[0]) || nameAt(tree, around) === 'tr') return undefined;
  const first = kindOf(tree, parts[0]);
  const last = parts[parts.length - 1];
  const starts = children.filter((child) => first.nodes.includes(child));
  if (starts.length < 2 || starts.some((start) => start > parts[0] && start <= last))
    return undefined;
  const lastKind = isText(tree, last)
    ? children.filter((child) => isText(tree, child))
    : kindOf(tree, last).nodes;
  const repeats = starts.filter((start, at) =>
    lastKind.some((id) => id > start && id < (starts[at + 1] ?? endOf(tree, around))),
  );
  return repeats.length < 2 ? undefined : itemOf(parts[0], first, true);
}

function itemHolding(tree: Tree, nodes: readonly number[]): Item[] {
  const around = lineage(tree, commonAncestor(tree, nodes)).filter((id) => !isText(tree, id));
  // A lone link or cell is more likely a column of its row than a row itself.
  const row = around.find((id) => isBlock(nameAt(tree, id)) && !/^t[dh]$/.test(nameAt(tree, id)));
  return unique(nodes.length === 1 ? [row ?? 0, around[0]] : [around[0]]).flatMap((start) => {
    let [node, kind] = [start, kindOf(tree, start)];
    if (kind.nodes.length < 2) return [];
    while (unique(kind.nodes.map((id) => tree.nodes[id].parent)).length === kind.nodes.length) {
      node = tree.nodes[node].parent;
      kind = kindOf(tree, node);
    }
    return itemOf(node, kind, false);
  });
}

function itemOf(node: number, { steps, nodes }: Kind, siblings: boolean): Item {
  return { node, each: steps.slice(-STEPS).join(' > '), siblings, count: nodes.length };
}

/** The elements that play the same part as one, and the path to them, without classes such as `odd` or `sale`. */
function kindOf(tree: Tree, node: number): Kind {
  const steps: string[] = [];
  let nodes = [0];
  for (const id of lineage(tree, node).reverse().slice(1)) {
    const element = elementAt(tree, id);
    const cousins = nodes
      .flatMap((parent) => childrenOf(tree, parent))
      .filter((other) => !isText(tree, other) && nameAt(tree, other) === element.name);
    const inside = featuresIn(tree, id + 1, cousins.length > 1 ? element.end : id);
    const alike = spread(cousins, 101).filter(
      (other) => other !== id && isAlike(tree, id, inside, other),
    );
    const has = (other: number, name: string): boolean =>
      classesOf(elementAt(tree, other)).includes(name);
    // A class that no rival needs telling from may be this page's own.
    const classes = classesOf(element)
      .filter((name) => !/\d{3}|-\d+$/.test(name) && alike.every((other) => has(other, name)))
      .filter(
        (name, place) =>
          (place === 0 && element.name !== 'body') || cousins.some((other) => !has(other, name)),
      );
    const ownId = element.attributes.id;
    const isOnlyOfItsKind = classes.length === 0 && alike.length === 0 && cousins.length > 1;
    const isNamed = isOnlyOfItsKind && /^[a-z_-]+$/i.test(ownId ?? '') && id !== node;
    const marks = classes.map((name) => `.${identifier(name)}`).join('');
    steps.push(tagAt(tree, id) + (isNamed ? `#${identifier(ownId)}` : marks));
    nodes = isNamed ? [id] : cousins.filter((other) => classes.every((name) => has(other, name)));
  }
  return { steps, nodes };
}

function isAlike(tree: Tree, id: number, inside: ReadonlySet<string>, other: number): boolean {
  const [own, theirs] = [elementAt(tree, id), elementAt(tree, other)];
  const bare = (features: Iterable<string>): Set<string> =>
    new Set(Array.from(features, (feature) => feature.replace(/.* > /, '')));
  const sharesClass = classesOf(own).some((name) => classesOf(theirs).includes(name));
  const likeness = overlap(bare(inside), bare(featuresIn(tree, other + 1, theirs.end)));
  return (
    likeness >= (sharesClass ? 0.5 : 0.7) &&
    (sharesClass || inside.size > 1 || LIST_TAGS.has(own.name))
  );
}
