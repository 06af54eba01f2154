// Made-up redesigns. Each changes all the pages of a site in the same way, as a new template would.
import { createHash } from 'node:crypto';
import {
  childrenOf,
  type ElementNode,
  isBlock,
  isElement,
  nameOf,
  type Tree,
  TreeBuilder,
} from '@weblode/html-tree';
import type { LabelledPage } from './sites.js';

export const CHANGES = ['classes', 'wrappers', 'moves', 'labels', 'values', 'tags'] as const;
export type Change = (typeof CHANGES)[number];

const NEW_TAGS: Record<string, string> = {
  ...Object.fromEntries(
    'table tbody tr td th dl dt dd ul li p'.split(' ').map((name) => [name, 'div']),
  ),
  ...{ b: 'em', strong: 'span', font: 'span', h1: 'h2' },
};

export function redesign(
  pages: readonly LabelledPage[],
  changes: readonly Change[],
  seed: number,
): LabelledPage[] {
  const has = (change: Change): boolean => changes.includes(change);
  const digest = (text: string): string =>
    createHash('md5').update(`${seed} ${text}`).digest('hex');
  const nonsense = (text: string): string =>
    digest(text)
      .slice(0, 6)
      .replace(/\d/g, (digit) => 'ghiklmnopr'[Number(digit)]);
  const labels = has('labels') ? templateTexts(pages) : new Set();
  const rewrite = (text: string): string => (has('values') ? reformat(text) : text);

  function rebuild(tree: Tree): Tree {
    const builder = new TreeBuilder();
    const add = (id: number): void => {
      const node = tree.nodes[id];
      if (!isElement(node)) {
        builder.text(
          labels.has(node.text.trim())
            ? node.text.replace(/\p{L}+/gu, nonsense)
            : rewrite(node.text),
        );
        return;
      }
      const lot = Number.parseInt(digest(`${node.name} ${node.attributes.class}`).slice(0, 4), 16);
      const isWrapped =
        has('wrappers') && lot % 2 === 0 && /^(?:div|p|ul|dl|table|h\d|span|a)$/.test(node.name);
      if (isWrapped) builder.start(isBlock(node.name) ? 'section' : 'span', { class: 'wrap' });
      builder.start(
        (has('tags') && NEW_TAGS[node.name]) || node.name,
        has('classes') ? renamed(node, nonsense) : node.attributes,
      );
      for (const child of has('moves') ? moved(tree, id, lot) : childrenOf(tree, id)) add(child);
      builder.end();
      if (isWrapped) builder.end();
    };
    add(0);
    return builder.finish();
  }
  return pages.map(({ id, tree, fields }) => ({
    id,
    tree: rebuild(tree),
    fields: Object.fromEntries(
      Object.entries(fields).map(([name, values]) => [name, values.map(rewrite)]),
    ),
  }));
}

function renamed(
  { attributes }: ElementNode,
  nonsense: (text: string) => string,
): Record<string, string> {
  const entries = Object.entries(attributes).map(([name, value]) =>
    /^(?:class|id|itemprop)$/.test(name) ? [name, value.replace(/\S+/g, nonsense)] : [name, value],
  );
  return Object.fromEntries(entries);
}

/** Reverses the rows of tables and lists, the terms of a `dl`, and the blocks of some containers. */
function moved(tree: Tree, id: number, lot: number): number[] {
  const children = childrenOf(tree, id);
  const name = nameOf(tree, id);
  const starts = { tbody: 'tr', ul: 'li', dl: 'dt', body: 'div', div: lot % 3 > 0 ? 'div' : '' }[
    name
  ];
  const blocks: number[][] = [[]];
  for (const child of children) {
    if (nameOf(tree, child) === starts) blocks.push([]);
    blocks[blocks.length - 1].push(child);
  }
  return [blocks[0], ...blocks.slice(1).reverse()].flat();
}

/** The short texts that a third of the pages have, but for values. */
function templateTexts(pages: readonly LabelledPage[]): Set<string> {
  const counts = new Map<string, number>();
  for (const { tree } of pages) {
    for (const text of new Set(
      tree.nodes.map((node) => (isElement(node) ? '' : node.text.trim())),
    )) {
      counts.set(text, (counts.get(text) ?? 0) + 1);
    }
  }
  const values = new Set(
    pages
      .flatMap(({ fields }) => Object.values(fields).flat())
      .map((value) => value.replace(/[^\p{L}\d]/gu, '')),
  );
  const isLabel = ([text, count]: [string, number]): boolean =>
    count >= pages.length / 3 && text.length < 40 && !values.has(text.replace(/[^\p{L}\d]/gu, ''));
  return new Set([...counts].filter(isLabel).map(([text]) => text));
}

function reformat(text: string): string {
  const monthOf = (date: string): number => new Date(`${date} 1, 2000`).getMonth() + 1;
  return text
    .replace(
      /\$([\d,]*\d)(?:\.(\d\d))?/g,
      (_, whole, cents = '00') => `${whole.replaceAll(',', '.')},${cents} USD`,
    )
    .replace(/\b(\d\d?)[-/](\d\d?)[-/](\d{4})\b/g, (_, month, day, year) =>
      new Date(year, month - 1, day).toLocaleDateString('en-GB', { dateStyle: 'long' }),
    )
    .replace(
      /\b((?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*) (\d\d?), (\d{4})/g,
      (_, month, day, year) => `${year}-${monthOf(month)}-${day}`,
    )
    .replace(/\(?\b(\d{3})[)/] ?(\d{3})-(\d{4})/g, '+1 $1 $2 $3')
    .replace(/(\d)\slbs?\b\.?/g, '$1 pounds')
    .replace(/\b(97\d)-(\d{10})/g, '$1$2');
}
