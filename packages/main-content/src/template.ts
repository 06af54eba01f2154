import {
  type Block,
  headingLevel,
  type Outline,
  outlineOf,
  proseOf,
  selectBlocks,
  textOfBlock,
} from '@weblode/html-tree/blocks';
import type { TextNode, Tree } from '@weblode/html-tree/nodes';

/** What a site puts on its pages, and one page alone does not give away. It is plain JSON. */
export type Template = readonly TemplateLine[];

export interface TemplateLine {
  /** A hash of the tags and classes from the root down to the text. */
  readonly place: number;
  /** A whole block, or the opening of a line of links such as a breadcrumb. */
  readonly text: string;
}

/** Fewer pages than this teach nothing. */
export const FEWEST_PAGES = 5;
const LEAST_SHARE = 0.5;
const MOST_BLOCKS_IN_TRAIL = 8;
const LETTERS_SOUGHT = 40;

/**
 * Finds the text that stands in the same place on at least half of a site's pages, and that would
 * otherwise pass for content. A few dozen pages are enough. Versions of one page count once.
 */
export function learnTemplate(trees: Iterable<Tree>): Template {
  const pages = distinctPages(trees);
  if (pages.length < FEWEST_PAGES) return [];
  const counts = new Map<string, { line: TemplateLine; count: number }>();
  for (const { outline } of pages) {
    const lines = outline.blocks.map((_, at) => lineAt(outline, at));
    for (const [key, line] of new Map(lines.map((line) => [keyOf(line), line]))) {
      counts.set(key, { line, count: (counts.get(key)?.count ?? 0) + 1 });
    }
  }
  const least = Math.max(FEWEST_PAGES - 1, LEAST_SHARE * pages.length);
  const recurring = [...counts.values()]
    .filter(({ count }) => count >= least)
    .map(({ line }) => line);
  const misleading = pages.flatMap(({ outline, kept }) => [
    ...findTemplate(outline, kept, recurring).values(),
  ]);
  return [...new Set(misleading)].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/** Two pages are versions of one if they share their headline and most of their content. */
function distinctPages(trees: Iterable<Tree>): { outline: Outline; kept: Uint8Array }[] {
  const pages = [];
  const seen: { headline: number | undefined; hashes: Set<number> }[] = [];
  const lengthOf = (blocks: Block[]): number => blocks.reduce((sum, { length }) => sum + length, 0);
  for (const tree of trees) {
    const outline = outlineOf(tree);
    const kept = selectBlocks(outline);
    const content = outline.blocks.filter((_, at) => kept[at]);
    const headline = outline.blocks[outline.headline]?.hash;
    const isVersion = seen.some(
      (other) =>
        other.headline === headline &&
        lengthOf(content.filter(({ hash }) => other.hashes.has(hash))) >= lengthOf(content) / 2,
    );
    if (isVersion) continue;
    seen.push({ headline, hashes: new Set(content.map(({ hash }) => hash)) });
    pages.push({ outline, kept });
  }
  return pages;
}

/** A quick test on a page's main text: if false, the template changes nothing. */
export function mayHoldTemplate(mainText: string, template: Template): boolean {
  const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '');
  let page: string | undefined;
  return template.some(({ text }) => {
    const wanted = letters(text);
    // For ASCII, one search is far quicker than stripping the page.
    if (/^\w*$/.test(wanted)) {
      return new RegExp([...wanted.slice(0, LETTERS_SOUGHT)].join('[^a-zA-Z0-9]*')).test(mainText);
    }
    page ??= letters(mainText);
    return page.includes(wanted);
  });
}

/** The kept blocks, by their place in the outline, that a line of the template rules out. */
export function findTemplate(
  outline: Outline,
  kept: Uint8Array,
  template: Template,
): Map<number, TemplateLine> {
  const { blocks, headline } = outline;
  const matches = matchLines(outline, template);
  const isOwn = (at: number): boolean => kept[at] === 1 && !matches[at];
  const firstOwn = blocks.findIndex((_, at) => isOwn(at));
  const lastOwn = blocks.findLastIndex((_, at) => isOwn(at) && at !== headline);
  const found = new Map<number, TemplateLine>();
  if (lastOwn === -1) return found;

  // Many pages share the frame of their content: `Synopsis`, `Ingredients`, a table's header.
  function isFrame(at: number): boolean {
    const block = blocks[at];
    if (headingLevel(block) > 0) return headsAny(blocks, at, isOwn);
    const isLabel = !isLinks(block) && (proseOf(block) === 0 || block.name === 'tr');
    return block.name === 'pre' || (isLabel && at > firstOwn && at < lastOwn);
  }
  for (const [at, line] of matches.entries())
    if (line && kept[at] && !isFrame(at)) found.set(at, line);
  return found;
}

function matchLines(outline: Outline, template: Template): (TemplateLine | undefined)[] {
  const { blocks, boxOf, headline } = outline;
  const places = new Set(template.map(({ place }) => place));
  const lines = new Map(template.map((line) => [keyOf(line), line]));
  const matches = boxOf.map(({ path }, at) =>
    places.has(path) && at !== headline ? lines.get(keyOf(lineAt(outline, at))) : undefined,
  );
  // A short list above the headline that begins with a link of the template is a breadcrumb.
  for (let at = 0; at < headline; at++) {
    const { first, end } = boxOf[at].parent ?? boxOf[at];
    const isTrail = first === at && end <= headline && end - first <= MOST_BLOCKS_IN_TRAIL;
    if (matches[at] && isTrail && blocks[at].name === 'li' && isLinks(blocks[at]))
      matches.fill(matches[at], first, end);
  }
  return matches;
}

function headsAny(
  blocks: readonly Block[],
  heading: number,
  test: (at: number) => boolean,
): boolean {
  for (let at = heading + 1; at < blocks.length; at++) {
    const level = headingLevel(blocks[at]);
    if (level > 0 && level <= headingLevel(blocks[heading])) break;
    if (test(at)) return true;
  }
  return false;
}

function isLinks({ length, linked }: Block): boolean {
  return linked > 0.5 * length;
}

/** A line of links above the headline is known by its opening, since the rest names the page. */
function lineAt({ tree, blocks, boxOf, headline }: Outline, at: number): TemplateLine {
  const block = blocks[at];
  const opening =
    at < headline && block.links > 0 && (tree.nodes[block.texts[0]] as TextNode).text.trim();
  return { place: boxOf[at].path, text: opening || textOfBlock(tree, block) };
}

function keyOf({ place, text }: TemplateLine): string {
  return `${place} ${text}`;
}
