// The shapes of a slide, a notes page or a master ([MS-ODRAW] 2.2.14, [MS-PPT] 2.7).
import { ByteReader } from '@weblode/extract-core/binary';
import type { Flow } from '../../flow/flow.js';
import { type Box, inReadingOrder } from '../../flow/reading-order.js';
import { spansOf } from '../../flow/spans.js';
import {
  type ArtRecord,
  bodyOf,
  findAll,
  MAX_NESTING,
  recordsIn,
  shapeOption,
  wordArtOf,
} from '../office-art.js';
import {
  isTitle,
  numberAt,
  type Resources,
  readTextBodies,
  type TextBody,
  writeTextBody,
} from './text.js';
import { readAutoNumbers } from './text-styles.js';

export interface Drawing {
  readonly flow: Flow;
  readonly resources: Resources;
  /** Text that is kept in the document's outline, and that shapes refer to by index. */
  readonly outline: Map<number, TextBody>;
  /** LaTeX, by the id of the object. */
  readonly formulas: ReadonlyMap<number, string>;
  /** A master's placeholders hold only prompts, such as "Click to edit". */
  readonly isMaster: boolean;
}

const Type = {
  group: 0xf003,
  shape: 0xf004,
  textBox: 0xf00d,
  childAnchor: 0xf00f,
  clientAnchor: 0xf010,
  clientData: 0xf011,
  newerStyles: 4012,
  tagData: 5003,
  objectReference: 3009,
  placeholder: 3011,
  outlineReference: 3998,
} as const;
const TABLE_OPTION = 0x39f;
/** PowerPoint's limit on rows and on columns. */
const MAX_LINES = 75;
/** Neighbouring cells may overlap by a rounding. */
const SLACK = 2;

export function writeShapes(
  records: readonly ArtRecord[],
  drawing: Drawing,
  depth: number = 0,
): void {
  const shapes = findAll(records, [Type.group, Type.shape]).map(({ type, body }) => {
    const children = recordsIn(body);
    const isGroup = type === Type.group;
    const bodies = isGroup ? [] : takeBodies(children, drawing);
    const box = boxOf(isGroup ? recordsIn(children[0]?.body) : children);
    const object = bodyOf(recordsIn(bodyOf(children, Type.clientData)), Type.objectReference);
    const formula = object && drawing.formulas.get(numberAt(object, 0));
    return { children, isGroup, bodies, formula, box, isTitle: bodies.some(isTitle) };
  });
  const shown = shapes.filter(
    ({ children, isGroup, bodies, formula }) =>
      isGroup || formula || bodies.some(({ text }) => text) || wordArtOf(children),
  );
  for (const { children, isGroup, bodies, formula } of inReadingOrder(shown)) {
    if (formula) {
      drawing.flow.formula(formula);
      drawing.flow.endParagraph();
    } else if (!isGroup) writeShape(children, bodies, drawing.flow);
    else if (isTable(children)) writeTable(children, drawing);
    else if (depth < MAX_NESTING) writeShapes(children, drawing, depth + 1);
  }
}

function takeBodies(
  shape: readonly ArtRecord[],
  { resources, outline, isMaster }: Drawing,
): TextBody[] {
  if (isMaster && bodyOf(recordsIn(bodyOf(shape, Type.clientData)), Type.placeholder)) return [];
  const textBox = recordsIn(bodyOf(shape, Type.textBox));
  const reference = bodyOf(textBox, Type.outlineReference);
  const outlined = reference && outline.get(numberAt(reference, 0));
  if (outlined) outline.delete(numberAt(reference, 0));
  return outlined ? [outlined] : readTextBodies(textBox, resources);
}

function writeShape(shape: readonly ArtRecord[], bodies: readonly TextBody[], flow: Flow): void {
  const tags = findAll(recordsIn(bodyOf(shape, Type.clientData)), [Type.tagData]);
  const numbers = readAutoNumbers(
    bodyOf(
      tags.flatMap(({ body }) => recordsIn(body)),
      Type.newerStyles,
    ),
  );
  for (const body of bodies) writeTextBody(body, flow, numbers);
  flow.paragraph(wordArtOf(shape));
}

/** A shape in a group has a child anchor, and one on the slide a client anchor, which starts with its top. */
function boxOf(shape: readonly ArtRecord[]): Box | undefined {
  const inGroup = bodyOf(shape, Type.childAnchor);
  const anchor = inGroup ?? bodyOf(shape, Type.clientAnchor);
  if (!anchor || anchor.length < 8) return undefined;
  const reader = new ByteReader(anchor);
  const [first, second, right, bottom] = Array.from({ length: 4 }, () =>
    anchor.length < 16 ? (reader.u16() << 16) >> 16 : reader.i32(),
  );
  return inGroup
    ? { left: first, top: second, right, bottom }
    : { left: second, top: first, right, bottom };
}

/** A group's first shape describes the group itself. */
function isTable([first]: readonly ArtRecord[]): boolean {
  const option = shapeOption(recordsIn(first?.body), TABLE_OPTION);
  return typeof option === 'number' && (option & 1) === 1;
}

/** A table is a group of rectangles and lines. Only their positions tell the rows. */
function writeTable(group: readonly ArtRecord[], drawing: Drawing): void {
  const { flow } = drawing;
  const cells = group
    .slice(1)
    .map(({ body }) => recordsIn(body))
    .map((shape) => ({ shape, left: 0, top: 0, right: 0, bottom: 0, ...boxOf(shape) }))
    .filter(
      ({ shape, left, top, right, bottom }) =>
        (left !== right && top !== bottom) || bodyOf(shape, Type.textBox),
    )
    .sort((a, b) => a.top - b.top || a.left - b.left);
  const columns = [...new Set(cells.map(({ left }) => left))].slice(0, MAX_LINES);
  const rows = [...new Set(cells.map(({ top }) => top))].slice(0, MAX_LINES);
  const crossed = (lines: number[], from: number, to: number): string =>
    String(lines.filter((line) => line >= from && line < to - SLACK).length);
  flow.open('table');
  for (const [index, { shape, left, top, right, bottom }] of cells.entries()) {
    if (top !== cells[index - 1]?.top) flow.open('tr');
    flow.open('td', spansOf(crossed(columns, left, right), crossed(rows, top, bottom)));
    writeShape(shape, takeBodies(shape, drawing), flow);
    flow.close();
    if (top !== cells[index + 1]?.top) flow.close();
  }
  flow.close();
}
