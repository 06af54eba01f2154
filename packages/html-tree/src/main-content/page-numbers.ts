import type { TextNode } from '../tree.js';
import { type Block, headingLevel, proseOf, textOfBlock } from './blocks.js';
import type { Outline } from './outline.js';
import { Claim, Kind } from './portable/page.js';

type Rows = ReadonlyMap<string, number>;

const CLAIMS = [
  [Claim.Article, /Article|BlogPosting|og:article/],
  [Claim.Product, /type:Product|og:product/],
  [Claim.Thread, /Forum|QAPage/],
  [Claim.Listing, /ItemList|CollectionPage/],
] as const;

const KINDS = new Map([
  ['button', Kind.Button],
  ['div', Kind.Division],
  ['li', Kind.Item],
  ['dt', Kind.Term],
  ['dd', Kind.Definition],
  ['td', Kind.Cell],
  ['tr', Kind.Row],
  ['summary', Kind.Summary],
  ['p', Kind.Paragraph],
  ['blockquote', Kind.Quotation],
  ['pre', Kind.Listing],
]);

const NUMBERS_PER_BLOCK = 22;

/** All that the model sees of a page, in the order that `Page` reads it. `rows` are those of its names. */
export function numbersOf(outline: Outline, rows: Rows): Float64Array {
  const { blocks, boxes, boxOf, claims } = outline;
  const said = claims.join();
  const claimed = CLAIMS.reduce((bits, [bit, claim]) => (claim.test(said) ? bits | bit : bits), 0);
  const head = [outline.headline, findSummary(outline), claimed];
  addNames(head, [claims], rows);
  head.push(boxes.length);
  for (const { parent, first, end, marks, look, path, words } of boxes) {
    head.push(parent ? parent.index : -1, first, end, marks, look, path);
    addNames(head, words, rows);
  }
  head.push(blocks.length);
  const numbers = new Float64Array(head.length + blocks.length * NUMBERS_PER_BLOCK);
  numbers.set(head);
  for (let place = 0, at = head.length; place < blocks.length; place++) {
    numbers[at] = boxOf[place].index;
    at = writeBlock(numbers, at + 1, blocks[place], outline);
  }
  return numbers;
}

function addNames(numbers: number[], lists: readonly (readonly string[])[], rows: Rows): void {
  const start = numbers.push(0);
  for (const words of lists) {
    for (const word of words) {
      const row = rows.get(word);
      if (row !== undefined) numbers.push(row);
    }
  }
  numbers[start - 1] = numbers.length - start;
}

function writeBlock(numbers: Float64Array, start: number, block: Block, outline: Outline): number {
  let at = start;
  numbers[at++] = KINDS.get(block.name) ?? Kind.Other;
  numbers[at++] = headingLevel(block);
  numbers[at++] = block.hash;
  numbers[at++] = isDeclared(outline, block) ? 1 : 0;
  numbers[at++] = proseOf(block);
  numbers[at++] = block.length;
  numbers[at++] = block.linked;
  numbers[at++] = block.linkedWithinPage;
  numbers[at++] = block.bold;
  numbers[at++] = block.italic;
  numbers[at++] = block.code;
  numbers[at++] = block.digits;
  numbers[at++] = block.commas;
  numbers[at++] = block.links;
  numbers[at++] = block.stops;
  numbers[at++] = block.separators;
  numbers[at++] = block.currencies;
  numbers[at++] = block.copyrights;
  numbers[at++] = block.lastSign;
  numbers[at++] = block.pictures;
  numbers[at++] = block.fields;
  return at;
}

const DECLARED_OPENING = 24;

/** Whether the page's JSON-LD repeats the block, as it does a product's description or an answer. */
function isDeclared({ tree, linkedData }: Outline, { texts, length }: Block): boolean {
  if (linkedData === '' || length < DECLARED_OPENING) return false;
  const opening = (tree.nodes[texts[0]] as TextNode).text.trim().slice(0, DECLARED_OPENING);
  return opening.length === DECLARED_OPENING && linkedData.includes(opening);
}

const SUMMARY_OPENING = 30;

/** The block that begins as the page's description does, or -1. */
function findSummary({ tree, blocks, meta }: Outline): number {
  const description = meta.get('og:description') ?? meta.get('description') ?? '';
  const opening = description.trim().slice(0, SUMMARY_OPENING);
  if (opening.length < SUMMARY_OPENING) return -1;
  return blocks.findIndex(({ length, texts }, place) => {
    if (length < SUMMARY_OPENING) return false;
    const { text } = tree.nodes[texts[0]] as TextNode;
    return (
      text.trimStart()[0] === opening[0] && textOfBlock(tree, blocks[place]).startsWith(opening)
    );
  });
}
