import type { Pdfium } from '../pdfium.js';
import { type Box, boxOfPoints, heightOf, turned, widthOf } from './box.js';

export interface Fill extends Box {
  /** As 0xRRGGBB. */
  readonly colour: number;
}

/** What a page draws besides text. */
export interface Graphics {
  /** The edges of the page. */
  readonly bounds: Box;
  /** Level and upright lines. */
  readonly rules: Box[];
  /** Filled rectangles. */
  readonly fills: Fill[];
  /** Curves and slopes. */
  readonly shapes: Box[];
}

type Matrix = readonly number[];

const PATH = 2;
const FORM = 5;
const LINE_TO = 0;
const MOVE_TO = 2;
/** In points. */
const THICKEST_RULE = 3.2;
const STRAIGHT = 0.6;
/** A page with more is a map or a plot, and the rest of it is left unread. */
const MAX_GRAPHICS = 12_000;
const MAX_SEGMENTS = 4000;
const MAX_CURVES = 16;
const MAX_DEPTH = 8;

export function readGraphics(pdfium: Pdfium, page: number): Graphics {
  const { api } = pdfium;
  api.FPDF_GetPageBoundingBox(page, pdfium.scratch);
  const [left, top, right, bottom] = pdfium.floats;
  const graphics: Graphics = {
    bounds: boxOfPoints([left, -top, right, -bottom]),
    rules: [],
    fills: [],
    shapes: [],
  };
  let paths = 0;
  const visit = (object: number, outer: Matrix, depth: number): void => {
    const type = api.FPDFPageObj_GetType(object);
    if (type === PATH && paths++ < MAX_GRAPHICS) readPath(pdfium, object, outer, graphics);
    if (type !== FORM || depth > MAX_DEPTH) return;
    const matrix = matrixOf(pdfium, object, outer);
    for (let i = 0, count = api.FPDFFormObj_CountObjects(object); i < count; i++)
      visit(api.FPDFFormObj_GetObject(object, i), matrix, depth + 1);
  };
  const downwards = [1, 0, 0, -1, 0, 0];
  for (let i = 0, count = api.FPDFPage_CountObjects(page); i < count; i++)
    visit(api.FPDFPage_GetObject(page, i), downwards, 0);
  graphics.rules.splice(MAX_GRAPHICS);
  return graphics;
}

/** The graphics as text with this turn sees them. */
export function turnGraphics(graphics: Graphics, turn: number): Graphics {
  if (turn === 0) return graphics;
  const all = <Shape extends Box>(boxes: Shape[]): Shape[] =>
    boxes.map((box) => ({ ...box, ...turned(box, turn) }));
  return {
    bounds: turned(graphics.bounds, turn),
    rules: all(graphics.rules),
    fills: all(graphics.fills),
    shapes: all(graphics.shapes),
  };
}

function readPath(pdfium: Pdfium, path: number, outer: Matrix, graphics: Graphics): void {
  const { api, scratch } = pdfium;
  api.FPDFPageObj_GetBounds(path, scratch, scratch + 4, scratch + 8, scratch + 12);
  const bounds = boxOfPoints(pointAt(pdfium, 0, outer).concat(pointAt(pdfium, 2, outer)));
  if (isRule(bounds)) {
    graphics.rules.push(bounds);
    return;
  }
  if (widthOf(bounds) < 2 && heightOf(bounds) < 2) return;
  const matrix = matrixOf(pdfium, path, outer);
  const outlines = readOutlines(pdfium, path, matrix);
  api.FPDFPath_GetDrawMode(path, scratch, scratch + 4);
  const isFilled = pdfium.memory[scratch] > 0;
  const isStroked = pdfium.memory[scratch + 4] > 0;
  api.FPDFPageObj_GetFillColor(path, scratch, scratch + 4, scratch + 8, scratch + 12);
  const { memory } = pdfium;
  const colour = (memory[scratch] << 16) | (memory[scratch + 4] << 8) | memory[scratch + 8];
  if (!outlines) graphics.shapes.push(bounds);
  if (isStroked && outlines?.length === 1 && outlines[0].points.length === 4) {
    // A stroke that is far wider than it is long shows as a rule across its own direction.
    const line = boxOfPoints(outlines[0].points);
    api.FPDFPageObj_GetStrokeWidth(path, scratch);
    const reach = (pdfium.floats[0] * Math.hypot(matrix[0], matrix[1])) / 2;
    const [x, y] = widthOf(line) > heightOf(line) ? [0, reach] : [reach, 0];
    const stroke = {
      left: line.left - x,
      top: line.top - y,
      right: line.right + x,
      bottom: line.bottom + y,
    };
    if (widthOf(line) + heightOf(line) < reach && isRule(stroke)) graphics.rules.push(stroke);
  }
  for (const { points, sides, slanted } of outlines ?? []) {
    const box = boxOfPoints(points);
    const straight = sides.reduce((sum, side) => sum + widthOf(side) + heightOf(side), 0);
    if (isRule(box)) graphics.rules.push(box);
    else if (slanted * 3 > straight) graphics.shapes.push(box);
    else {
      const isRectangle = sides.length <= 4;
      if (isFilled && isRectangle)
        graphics.fills.push({
          left: box.left,
          top: box.top,
          right: box.right,
          bottom: box.bottom,
          colour,
        });
      if (isStroked || !isRectangle) graphics.rules.push(...sides.filter(isRule));
    }
  }
}

interface Outline {
  readonly points: number[];
  readonly sides: Box[];
  /** The length of what is neither level nor upright. */
  slanted: number;
}

/** The connected parts of a path; null if it is plainly a drawing. */
function readOutlines(pdfium: Pdfium, path: number, matrix: Matrix): Outline[] | null {
  const { api, scratch } = pdfium;
  const count = api.FPDFPath_CountSegments(path);
  if (count > MAX_SEGMENTS) return null;
  const outlines: Outline[] = [];
  for (let i = 0, curves = 0; i < count; i++) {
    const segment = api.FPDFPath_GetPathSegment(path, i);
    const type = api.FPDFPathSegment_GetType(segment);
    api.FPDFPathSegment_GetPoint(segment, scratch, scratch + 4);
    if (type === MOVE_TO || i === 0) outlines.push({ points: [], sides: [], slanted: 0 });
    const outline = outlines[outlines.length - 1];
    if (outline.points.push(...pointAt(pdfium, 0, matrix)) === 2) continue;
    const side = boxOfPoints(outline.points.slice(-4));
    const [width, height] = [widthOf(side), heightOf(side)];
    if (type !== LINE_TO || Math.min(width, height) > STRAIGHT) {
      outline.slanted += width + height;
      if (++curves > MAX_CURVES) return null;
    } else if (width + height > 0) outline.sides.push(side);
  }
  return outlines.filter(({ points }) => points.length > 2);
}

function isRule(box: Box): boolean {
  const thickness = Math.min(widthOf(box), heightOf(box));
  return thickness <= THICKEST_RULE && Math.max(widthOf(box), heightOf(box)) > 1.5 * thickness + 1;
}

function pointAt({ floats }: Pdfium, index: number, m: Matrix): [number, number] {
  const x = floats[index];
  const y = floats[index + 1];
  return [m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]];
}

function matrixOf(pdfium: Pdfium, object: number, outer: Matrix): Matrix {
  pdfium.api.FPDFPageObj_GetMatrix(object, pdfium.scratch);
  const linear = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [
    ...pointAt(pdfium, 0, linear),
    ...pointAt(pdfium, 2, linear),
    ...pointAt(pdfium, 4, outer),
  ];
}
