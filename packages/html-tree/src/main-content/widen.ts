import { setOf } from '../names.js';
import { childrenOf, nameOf } from '../navigation.js';
import type { ElementNode, Tree } from '../tree.js';
import { isAside } from './roles.js';
import type { Survey } from './survey.js';
import { linkedShare, type Totals } from './totals.js';

/** A part of an article has at most this share of its text in links. */
const MOST_LINKED = 0.25;
const PIECES = setOf('dl ol pre table ul');

/** Moves up from the longest part of a text, such as one section of a manual, to the whole. */
export function widen(page: Survey, totals: Totals, core: number): number {
  let container = core;
  for (let id = core; id > 0; id = page.tree.nodes[id].parent) {
    const { name, parent } = page.tree.nodes[id] as ElementNode;
    if (name === 'article' || name === 'main' || isAside(page.roles[id])) break;
    const isPiece = isWrappedPiece(page.tree, totals, id, container);
    if (continuesInParent(page, totals, id, isPiece)) container = parent;
    else if (totals.prose[parent] > totals.prose[container]) break;
  }
  return container;
}

/** Whether `id` is a list, table or listing with its wrappers, and holds no other prose. */
function isWrappedPiece(tree: Tree, totals: Totals, id: number, container: number): boolean {
  return PIECES.has(nameOf(tree, container)) && totals.prose[id] === totals.prose[container];
}

function continuesInParent(
  { tree, roles }: Survey,
  totals: Totals,
  id: number,
  isPiece: boolean,
): boolean {
  const { name, attributes, parent } = tree.nodes[id] as ElementNode;
  if (linkedShare(totals, parent) > MOST_LINKED) return false;
  const siblings = childrenOf(tree, parent).filter(
    (other: number): boolean => other !== id && totals.length[other] > 0 && !isAside(roles[other]),
  );
  // A paragraph, list or listing is a piece of whatever holds it.
  if (name !== 'div' && name !== 'section' && name !== 'td') return siblings.length > 0;

  const isProse = (other: number): boolean =>
    totals.prose[other] > 0 && linkedShare(totals, other) <= MOST_LINKED;
  if (isPiece && siblings.some(isProse)) return true;
  const kindOfNode = (other: number): string => kindOf(tree, other);
  // The text goes on in a twin of the element, or in more paragraphs like those inside it.
  const kinds = new Set(childrenOf(tree, id).filter(isProse).map(kindOfNode));
  if (name === 'section' || attributes.class !== undefined) kinds.add(kindOf(tree, id));
  kinds.delete('div.');
  return siblings.some((other: number): boolean => isProse(other) && kinds.has(kindOfNode(other)));
}

function kindOf(tree: Tree, id: number): string {
  const { name, attributes } = tree.nodes[id] as ElementNode;
  return `${name}.${attributes.class ?? ''}`;
}
