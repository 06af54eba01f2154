// The shapes of a slide, a notes page or a master ([MS-ODRAW] 2.2.14, [MS-PPT] 2.7).
import type { Flow } from '../../flow/flow.js';
import {
  type ArtRecord,
  bodyOf,
  findAll,
  MAX_NESTING,
  recordsIn,
  shapeOption,
  wordArtOf,
} from '../office-art.js';
import { type Links, numberAt, readTextBodies, type TextBody, writeTextBody } from './text.js';

export interface Drawing {
  readonly flow: Flow;
  readonly links: Links;
  /** Text that is kept in the document's outline, and that shapes refer to by index. */
  readonly outline: Map<number, TextBody>;
  /** A master's placeholders hold only prompts, such as "Click to edit". */
  readonly isMaster: boolean;
}

const Type = {
  group: 0xf003,
  shape: 0xf004,
  textBox: 0xf00d,
  childAnchor: 0xf00f,
  clientData: 0xf011,
  placeholder: 3011,
  outlineReference: 3998,
} as const;
const TABLE_OPTION = 0x39f;

export function writeShapes(
  records: readonly ArtRecord[],
  drawing: Drawing,
  depth: number = 0,
): void {
  for (const { type, body } of findAll(records, [Type.group, Type.shape])) {
    const children = recordsIn(body);
    if (type === Type.shape) writeShape(children, drawing);
    else if (isTable(children)) writeTable(children, drawing);
    else if (depth < MAX_NESTING) writeShapes(children, drawing, depth + 1);
  }
}

function writeShape(
  shape: readonly ArtRecord[],
  { flow, links, outline, isMaster }: Drawing,
): void {
  if (isMaster && bodyOf(recordsIn(bodyOf(shape, Type.clientData)), Type.placeholder)) return;
  const textBox = recordsIn(bodyOf(shape, Type.textBox));
  const reference = bodyOf(textBox, Type.outlineReference);
  const outlined = reference && outline.get(numberAt(reference, 0));
  if (outlined) outline.delete(numberAt(reference, 0));
  for (const body of outlined ? [outlined] : readTextBodies(textBox, links))
    writeTextBody(body, flow);
  flow.paragraph(wordArtOf(shape));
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
    .map((shape) => {
      const [left, top, right, bottom] = [0, 4, 8, 12].map(
        (offset) => numberAt(bodyOf(shape, Type.childAnchor), offset) | 0,
      );
      return { shape, left, top, isLine: left === right || top === bottom };
    })
    .filter(({ shape, isLine }) => !isLine || bodyOf(shape, Type.textBox))
    .sort((a, b) => a.top - b.top || a.left - b.left);
  flow.open('table');
  for (const [index, { shape, top }] of cells.entries()) {
    if (top !== cells[index - 1]?.top) flow.open('tr');
    flow.open('td');
    writeShape(shape, drawing);
    flow.close();
    if (top !== cells[index + 1]?.top) flow.close();
  }
  flow.close();
}
