import type { Output } from '@weblode/extract-core';
import { Flow } from '../../flow/flow.js';
import { NestedTables } from '../../flow/nested-tables.js';
import { type List, nextItem } from '../../numbering/list-counter.js';
import type { Paragraph } from './paragraphs.js';
import { isOn } from './properties.js';

const BODY_TEXT_LEVEL = 9;
const PARAGRAPHS_PER_TURN = 256;

/**
 * Rebuilds tables and lists from Word's flat sequence of paragraphs ([MS-DOC] 2.4.3). Given a
 * `kind`, it wraps them in a `div` of that class, unless they are all empty.
 */
export async function writeStory(
  paragraphs: Iterable<Paragraph>,
  lists: readonly List[],
  output: Output,
  kind?: string,
): Promise<void> {
  const flow = new Flow(output);
  const tables = new NestedTables(flow);
  let unopened = kind;
  let count = 0;
  for (const paragraph of paragraphs) {
    if (++count % PARAGRAPHS_PER_TURN === 0) await output.drain();
    if (unopened) {
      if (paragraph.spans.length === 0 && !paragraph.endsCell) continue;
      flow.open('div', { class: unopened });
      unopened = undefined;
    }
    writeParagraph(paragraph, lists, flow, tables);
  }
  flow.finish();
}

function writeParagraph(
  { spans, properties, endsCell }: Paragraph,
  lists: readonly List[],
  flow: Flow,
  tables: NestedTables,
): void {
  const { list = 0, listLevel = 0, outlineLevel = BODY_TEXT_LEVEL } = properties;
  const depth = properties.tableDepth || Number(isOn(properties.inTable) || endsCell);
  if (
    depth > 0 &&
    spans.length === 0 &&
    isOn(depth > 1 ? properties.endsInnerRow : properties.endsRow)
  ) {
    tables.endRow(depth);
    return;
  }
  tables.enter(depth);
  for (const { text, ...style } of spans) flow.text(text, style);
  const item = lists[list - 1] && nextItem(lists[list - 1], listLevel);
  flow.endParagraph({
    ...item,
    heading: outlineLevel < BODY_TEXT_LEVEL ? outlineLevel + 1 : undefined,
  });
  if (endsCell && depth > 0) tables.endCell(depth);
}
