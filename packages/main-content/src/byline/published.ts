import { type Outline, textOfBlock } from '@weblode/html-tree/blocks';
import { type ElementNode, visibleText } from '@weblode/html-tree/nodes';
import { readDate } from './date.js';
import { type Page, tidy } from './page.js';

const PUBLISHED_KEY =
  /publi(?:sh|cation)(?:ed)?[-_.]?(?:time|date|at|on)|pub[-_]?date|date[-_.]?(?:published|created|issued)|(?:^|[.:_])(?:date|created|issued)$/;
const DATE_IN_ADDRESS = /\/(\d{4}[/-]\d\d[/-]\d\d)[/-]/;
const DATELINE =
  /^(?:(?:first|last|date|page|originally) )*(?:published|posted|updated|modified|reviewed|by\b|on\b)|^\W*(?:\S+\s){2}\d{4}\W*$/i;
const MOST_NODES = 20;
const LONGEST_DATELINE = 70;

/** When the page first came out or, if it tells only that, when it was last changed. */
export function findPublished(page: Page): string | null {
  const { lang } = (page.outline.tree.nodes[0] as ElementNode).attributes;
  for (const candidate of candidates(page)) {
    if (!candidate) continue;
    const date = readDate(tidy([candidate].flat()[0]), lang);
    // Systems write the start of their clock for a date that was never set.
    if (date && !/^(?:1970-01-01|1969-12-31)/.test(date)) return date;
  }
  return null;
}

function* candidates(page: Page): Generator<unknown> {
  const { tree, meta } = page.outline;
  for (const { datePublished, dateCreated } of page.works) yield datePublished ?? dateCreated;
  for (const [key, value] of meta) if (PUBLISHED_KEY.test(key)) yield value;
  const lines = page.lines().filter((line) => /\d{4}|&#/.test(line));
  yield* lines.map((line) => line.replace(/(?:updated|modified)\b\D*\d+\D+\d+(?:\W\d+)?/i, ''));
  for (const id of page.named().dates) {
    const { end, attributes } = tree.nodes[id] as ElementNode;
    yield attributes.datetime ?? attributes.title;
    if (end - id <= MOST_NODES) yield visibleText(tree, id);
  }
  yield DATE_IN_ADDRESS.exec(meta.get('og:url') ?? '')?.[1];
  yield* lines;
  yield* datelinesOf(page.outline);
  for (const { dateModified } of page.works) yield dateModified;
  yield meta.get('article:modified_time') ?? meta.get('og:updated_time');
}

function datelinesOf({ tree, blocks }: Outline): string[] {
  return blocks
    .filter(({ digits, length }) => digits >= 5 && length < LONGEST_DATELINE)
    .filter(({ name }) => name !== 'tr' && name !== 'li' && name !== 'pre')
    .map((block) => textOfBlock(tree, block))
    .filter((text) => DATELINE.test(text));
}
