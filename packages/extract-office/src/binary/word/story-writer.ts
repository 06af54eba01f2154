import type { Output } from '@weblode/extract-core';
import { Flow } from '../../flow/flow.js';
import { NestedTables } from '../../flow/nested-tables.js';
import { type List, nextItem } from '../../numbering/list-counter.js';
import type { Range } from './fib.js';
import { type Paragraph, paragraphsOf, type WordFile } from './paragraphs.js';
import { isOn } from './properties.js';

interface Writing {
  readonly file: WordFile;
  readonly lists: readonly List[];
  readonly flow: Flow;
  readonly tables: NestedTables;
}

const BODY_TEXT_LEVEL = 9;
const PARAGRAPHS_PER_TURN = 256;

/**
 * Rebuilds tables and lists from Word's flat sequence of paragraphs ([MS-DOC] 2.4.3). Given a
 * `kind`, it wraps them in a `div` of that class, unless they are all empty.
 */
export async function writeStory(
  file: WordFile,
  story: Range,
  lists: readonly List[],
  output: Output,
  kind?: string,
): Promise<void> {
  const flow = new Flow(output);
  const tables = new NestedTables(flow);
  let unopened = kind;
  let count = 0;
  for (const paragraph of paragraphsOf(file, story)) {
    if (++count % PARAGRAPHS_PER_TURN === 0) await output.drain();
    if (unopened) {
      if (paragraph.spans.length === 0 && !paragraph.endsCell) continue;
      flow.open('div', { class: unopened });
      unopened = undefined;
    }
    writeParagraph(paragraph, { file, lists, flow, tables });
  }
  tables.enter(0);
  flow.finish();
}

function writeParagraph(
  { spans, properties, endsCell }: Paragraph,
  { file, lists, flow, tables }: Writing,
): void {
  const { list = 0, listLevel = 0, outlineLevel = BODY_TEXT_LEVEL } = properties;
  const depth = properties.tableDepth || Number(isOn(properties.inTable) || endsCell);
  if (
    depth > 0 &&
    spans.length === 0 &&
    isOn(depth > 1 ? properties.endsInnerRow : properties.endsRow)
  ) {
    tables.endRow(depth, properties.edges);
    return;
  }
  tables.enter(depth);
  for (const { text, style, note, isFormula } of spans) {
    if (note) writeNote(note, flow.note(flow.markNote(note.kind, text)), file, lists);
    else if (isFormula) flow.formula(text);
    else flow.text(text, style);
  }
  const item = lists[list - 1] && nextItem(lists[list - 1], listLevel);
  flow.endParagraph({
    ...item,
    isCode: properties.code === 1,
    heading: outlineLevel < BODY_TEXT_LEVEL ? outlineLevel + 1 : undefined,
  });
  if (endsCell && depth > 0) tables.endCell(depth);
}

function writeNote(text: Range, flow: Flow, outer: WordFile, lists: readonly List[]): void {
  const file = { ...outer, notes: new Map() };
  const tables = new NestedTables(flow);
  for (const paragraph of paragraphsOf(file, text))
    writeParagraph(paragraph, { file, lists, flow, tables });
  tables.enter(0);
  flow.finish();
}
