import { elementsAmong, microdataElements } from '../elements-named.js';
import type { ElementNode, TextNode, Tree } from '../tree.js';
import { type Block, readBlocks } from './blocks.js';
import { findHeadline } from './headline.js';
import { namingOf, wordsOf } from './marks.js';

/** An element that holds blocks, taken together with the wrappers that hold just the same. */
export interface Box {
  /** Its place among the boxes, which are in document order. */
  readonly index: number;
  readonly parent: Box | null;
  /** It holds the blocks from `first` up to, but not including, `end`. */
  readonly first: number;
  readonly end: number;

  /** As in `Naming`, of all its elements. */
  readonly words: (readonly string[])[];
  marks: number;
  /** Hashes of what its outermost element is called, and of that with all the boxes around it. */
  readonly look: number;
  readonly path: number;
}

/** A page as the model sees it. */
export interface Outline extends Claims {
  readonly tree: Tree;
  readonly blocks: readonly Block[];
  readonly boxes: readonly Box[];
  /** For each block, the innermost box around it. */
  readonly boxOf: readonly Box[];
  /** The place of the block that is the page's headline, or -1. */
  readonly headline: number;
}

let latest: Outline | undefined;

/** The latest is remembered, so that a page's byline and content share the work. */
export function outlineOf(tree: Tree): Outline {
  if (latest?.tree === tree) return latest;
  const blocks = readBlocks(tree);
  const claims = readClaims(tree);
  const headline = findHeadline(tree, blocks, claims.meta.get('og:title'));
  latest = { tree, blocks, ...boxesOf(tree, blocks), headline, ...claims };
  return latest;
}

/** By node: how many blocks it holds, and the place of the first. */
function countBlocks({ nodes }: Tree, blocks: readonly Block[]): [Int32Array, Int32Array] {
  const counts = new Int32Array(nodes.length);
  const firsts = new Int32Array(nodes.length).fill(blocks.length);
  for (let place = blocks.length - 1; place >= 0; place--) {
    counts[blocks[place].holder]++;
    firsts[blocks[place].holder] = place;
  }
  for (let id = nodes.length - 1; id > 0; id--) {
    if (counts[id] === 0) continue;
    const { parent } = nodes[id];
    counts[parent] += counts[id];
    firsts[parent] = Math.min(firsts[parent], firsts[id]);
  }
  return [counts, firsts];
}

function boxesOf(tree: Tree, blocks: readonly Block[]): Pick<Outline, 'boxes' | 'boxOf'> {
  const { nodes } = tree;
  const [counts, firsts] = countBlocks(tree, blocks);
  const boxes: Box[] = [];
  const boxAt = new Int32Array(nodes.length);
  for (let id = 0; id < nodes.length; id++) {
    if (counts[id] === 0) continue;
    const element = nodes[id] as ElementNode;
    const { words, marks, hash } = namingOf(element);
    const parent = id === 0 ? null : boxes[boxAt[element.parent]];
    if (parent && counts[id] === counts[element.parent]) {
      parent.words.push(words);
      parent.marks |= marks;
      boxAt[id] = parent.index;
      continue;
    }

    boxAt[id] = boxes.length;
    boxes.push({
      index: boxes.length,
      parent,
      first: firsts[id],
      end: firsts[id] + counts[id],

      words: [words],
      marks,
      look: hash,
      path: (Math.imul(parent?.path ?? 0, 0x01000193) + hash) | 0,
    });
  }
  return { boxes, boxOf: blocks.map(({ holder }) => boxes[boxAt[holder]]) };
}

/** What a page says of itself as a whole. */
export interface Claims {
  /** The content of its `meta` elements, by name in lower case. */
  readonly meta: ReadonlyMap<string, string>;
  /** Its schema.org and Open Graph types, and the words of its body's class, each with a prefix. */
  readonly claims: readonly string[];
  /** The start of its JSON-LD, unparsed. */
  readonly linkedData: string;
}

const DECLARED_TYPE = /"@type"\s*:\s*\[?\s*"(\w+)/g;
const LINKED_DATA_READ = 16_000;

function readClaims(tree: Tree): Claims {
  const { nodes } = tree;
  const meta = new Map<string, string>();
  const claims = new Set<string>();
  let linkedData = '';
  for (const id of elementsAmong(tree, ['meta', 'script', 'body'], microdataElements(tree))) {
    const { name, attributes, end } = nodes[id] as ElementNode;
    if (name === 'meta') {
      const key = (attributes.property ?? attributes.name ?? attributes.itemprop)?.toLowerCase();
      if (key && attributes.content && !meta.has(key)) meta.set(key, attributes.content);
    } else if (name === 'script') {
      if (attributes.type !== 'application/ld+json' || end === id + 1) continue;
      const room = LINKED_DATA_READ - linkedData.length;
      linkedData += (nodes[id + 1] as TextNode).text?.slice(0, room);
    } else if (name === 'body') {
      for (const word of wordsOf(attributes.class ?? '')) claims.add(`body:${word}`);
    }
    if (attributes.itemtype) claims.add(`type:${/\w*$/.exec(attributes.itemtype.slice(-40))?.[0]}`);
  }
  for (const [, type] of linkedData.matchAll(DECLARED_TYPE)) claims.add(`type:${type}`);
  claims.add(`og:${wordsOf(meta.get('og:type') ?? '')}`);
  return { meta, claims: [...claims], linkedData };
}
