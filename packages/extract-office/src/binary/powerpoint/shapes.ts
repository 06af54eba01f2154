// The shapes of a slide, a notes page or a master ([MS-ODRAW] 2.2.14, [MS-PPT] 2.7).

import { ByteReader } from '@weblode/extract-core/binary';
import { type Flow, spansOf } from '../../flow/flow.js';
import { type Box, inReadingOrder } from '../../flow/reading-order.js';
import { type ArtRecord, MAX_NESTING } from '../office-art.js';
import {
  isTitle,
  type Resources,
  readAutoNumbers,
  readTextBodies,
  type TextBody,
  writeTextBody,
} from './text.js';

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

export function writeShapes(parent: ArtRecord, drawing: Drawing, depth: number = 0): void {
  const { flow, formulas } = drawing;
  const shown = parent.find(Type.group, Type.shape).flatMap((shape) => {
    const isGroup = shape.type === Type.group;
    const bodies = isGroup ? [] : takeBodies(shape, drawing);
    const object = shape.child(Type.clientData)?.child(Type.objectReference);
    const formula = object && formulas.get(object.number(0));
    if (!(isGroup || formula || bodies.some(({ text }) => text) || shape.wordArt)) return [];
    // A group's first shape describes the group itself.
    const box = boxOf(isGroup ? shape.children[0] : shape);
    return { shape, isGroup, bodies, formula, box, isTitle: bodies.some(isTitle) };
  });
  for (const { shape, isGroup, bodies, formula } of inReadingOrder(shown)) {
    if (formula) {
      flow.formula(formula);
      flow.endParagraph();
    } else if (!isGroup) writeShape(shape, bodies, flow);
    else if (Number(shape.children[0]?.option(TABLE_OPTION)) & 1) writeTable(shape, drawing);
    else if (depth < MAX_NESTING) writeShapes(shape, drawing, depth + 1);
  }
}

function takeBodies(shape: ArtRecord, { resources, outline, isMaster }: Drawing): TextBody[] {
  if (isMaster && shape.child(Type.clientData)?.child(Type.placeholder)) return [];
  const textBox = shape.child(Type.textBox);
  const index = textBox?.child(Type.outlineReference)?.number(0) ?? -1;
  const outlined = outline.get(index);
  outline.delete(index);
  return outlined ? [outlined] : readTextBodies(textBox?.children ?? [], resources);
}

function writeShape(shape: ArtRecord, bodies: readonly TextBody[], flow: Flow): void {
  const tags = shape.child(Type.clientData)?.find(Type.tagData) ?? [];
  const numbers = readAutoNumbers(
    tags.map((tag) => tag.child(Type.newerStyles)?.body).find(Boolean),
  );
  for (const body of bodies) writeTextBody(body, flow, numbers);
  flow.paragraph(shape.wordArt);
}

/** A shape in a group has a child anchor, and one on the slide a client anchor, which starts with its top. */
function boxOf(shape: ArtRecord | undefined): Box | undefined {
  const inGroup = shape?.child(Type.childAnchor);
  const anchor = (inGroup ?? shape?.child(Type.clientAnchor))?.body;
  if (!anchor || anchor.length < 8) return undefined;
  const reader = new ByteReader(anchor);
  const next = (): number => (anchor.length < 16 ? reader.i16() : reader.i32());
  const first = next();
  const second = next();
  const right = next();
  const bottom = next();
  const [left, top] = inGroup ? [first, second] : [second, first];
  return { left, top, right, bottom };
}

/** A table is a group of rectangles and lines. Only their positions tell the rows. */
function writeTable(group: ArtRecord, drawing: Drawing): void {
  const cells = group.children
    .slice(1)
    .map((shape) => ({ shape, left: 0, top: 0, right: 0, bottom: 0, ...boxOf(shape) }))
    .filter((it) => (it.left !== it.right && it.top !== it.bottom) || it.shape.child(Type.textBox))
    .sort((a, b) => a.top - b.top || a.left - b.left);
  const rows = new Map(cells.map(({ top }) => [top, [] as typeof cells]));
  for (const cell of cells) rows.get(cell.top)?.push(cell);
  const lefts = [...new Set(cells.map(({ left }) => left))].slice(0, MAX_LINES);
  const tops = [...rows.keys()].slice(0, MAX_LINES);
  const crossed = (lines: number[], from: number, to: number): number =>
    lines.filter((line) => line >= from && line < to - Math.min(SLACK, (to - from) / 4)).length;
  drawing.flow.table(
    [...rows.values()],
    ({ shape }) => writeShape(shape, takeBodies(shape, drawing), drawing.flow),
    ({ left, top, right, bottom }) =>
      spansOf(crossed(lefts, left, right), crossed(tops, top, bottom)),
  );
}
