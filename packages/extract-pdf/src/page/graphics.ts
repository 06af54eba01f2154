import type { Pdfium } from '../pdfium.js';
import { type Box, boxBetween, enclose, heightOf, type Point, turned, widthOf } from './box.js';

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

interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

interface Path {
  readonly handle: number;
  /** From the form that it is in to the page. */
  readonly outer: Matrix;
}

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
const DOWNWARDS: Matrix = { a: 1, b: 0, c: 0, d: -1, e: 0, f: 0 };

export function readGraphics(pdfium: Pdfium, page: number): Graphics {
  const { api } = pdfium;
  api.FPDF_GetPageBoundingBox(page, pdfium.scratch);
  const [left, top, right, bottom] = pdfium.floats;
  const graphics: Graphics = {
    bounds: boxBetween({ x: left, y: -top }, { x: right, y: -bottom }),
    rules: [],
    fills: [],
    shapes: [],
  };
  const paths: Path[] = [];
  findPaths(pdfium, page, DOWNWARDS, 0, paths);
  paths.forEach((path) => {
    readPath(pdfium, path, graphics);
  });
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

/** At depth 0 the holder is a page, and below that a form. */
function findPaths(
  pdfium: Pdfium,
  holder: number,
  outer: Matrix,
  depth: number,
  paths: Path[],
): void {
  const { api } = pdfium;
  const count = (depth > 0 ? api.FPDFFormObj_CountObjects : api.FPDFPage_CountObjects)(holder);
  const objectAt = depth > 0 ? api.FPDFFormObj_GetObject : api.FPDFPage_GetObject;
  for (let i = 0; i < count && paths.length < MAX_GRAPHICS; i++) {
    const handle = objectAt(holder, i);
    const type = api.FPDFPageObj_GetType(handle);
    if (type === PATH) paths.push({ handle, outer });
    else if (type === FORM && depth <= MAX_DEPTH)
      findPaths(pdfium, handle, matrixOf(pdfium, handle, outer), depth + 1, paths);
  }
}

function readPath(pdfium: Pdfium, path: Path, graphics: Graphics): void {
  const { api, scratch } = pdfium;
  api.FPDFPageObj_GetBounds(path.handle, scratch, scratch + 4, scratch + 8, scratch + 12);
  const bounds = boxBetween(pointAt(pdfium, 0, path.outer), pointAt(pdfium, 2, path.outer));
  if (isRule(bounds)) graphics.rules.push(bounds);
  else if (widthOf(bounds) >= 2 || heightOf(bounds) >= 2)
    readFigure(pdfium, path, bounds, graphics);
}

function readFigure(
  pdfium: Pdfium,
  { handle, outer }: Path,
  bounds: Box,
  graphics: Graphics,
): void {
  const { api, scratch } = pdfium;
  const matrix = matrixOf(pdfium, handle, outer);
  const outlines = readOutlines(pdfium, handle, matrix);
  if (!outlines) {
    graphics.shapes.push(bounds);
    return;
  }
  api.FPDFPath_GetDrawMode(handle, scratch, scratch + 4);
  const isStroked = pdfium.memory[scratch + 4] > 0;
  const colour = pdfium.memory[scratch] > 0 ? fillColourOf(pdfium, handle) : null;
  if (isStroked && outlines.length === 1 && outlines[0].steps === 1)
    graphics.rules.push(...ruleAcross(pdfium, handle, matrix, outlines[0].box));
  outlines.forEach(({ box, sides, straight, slanted }) => {
    if (isRule(box)) graphics.rules.push(box);
    else if (slanted * 3 > straight) graphics.shapes.push(box);
    else {
      const { left, top, right, bottom } = box;
      const isRectangle = sides.length <= 4;
      if (colour !== null && isRectangle) graphics.fills.push({ left, top, right, bottom, colour });
      if (isStroked || !isRectangle) graphics.rules.push(...sides.filter(isRule));
    }
  });
}

function fillColourOf(pdfium: Pdfium, path: number): number {
  const { api, scratch } = pdfium;
  api.FPDFPageObj_GetFillColor(path, scratch, scratch + 4, scratch + 8, scratch + 12);
  const { memory } = pdfium;
  return (memory[scratch] << 16) | (memory[scratch + 4] << 8) | memory[scratch + 8];
}

/** A stroke that is far wider than it is long shows as a rule across its own direction. */
function ruleAcross(pdfium: Pdfium, path: number, matrix: Matrix, line: Box): Box[] {
  pdfium.api.FPDFPageObj_GetStrokeWidth(path, pdfium.scratch);
  const reach = (pdfium.floats[0] * Math.hypot(matrix.a, matrix.b)) / 2;
  if (widthOf(line) + heightOf(line) >= reach) return [];
  const [x, y] = widthOf(line) > heightOf(line) ? [0, reach] : [reach, 0];
  const { left, top, right, bottom } = line;
  return [{ left: left - x, top: top - y, right: right + x, bottom: bottom + y }].filter(isRule);
}

interface Outline {
  readonly box: Box;
  readonly sides: Box[];
  steps: number;
  /** The length of its sides, and of what is neither level nor upright. */
  straight: number;
  slanted: number;
}

/** The connected parts of a path; null if it is plainly a drawing. */
function readOutlines(pdfium: Pdfium, path: number, matrix: Matrix): Outline[] | null {
  const { api, scratch } = pdfium;
  const count = api.FPDFPath_CountSegments(path);
  if (count > MAX_SEGMENTS) return null;
  const outlines: Outline[] = [];
  let last: Point | undefined;
  for (let i = 0, curves = 0; i < count; i++) {
    const segment = api.FPDFPath_GetPathSegment(path, i);
    const type = api.FPDFPathSegment_GetType(segment);
    api.FPDFPathSegment_GetPoint(segment, scratch, scratch + 4);
    const point = pointAt(pdfium, 0, matrix);
    if (!last || type === MOVE_TO)
      outlines.push({
        box: boxBetween(point, point),
        sides: [],
        steps: 0,
        straight: 0,
        slanted: 0,
      });
    else if (
      !extend(outlines[outlines.length - 1], boxBetween(last, point), type) &&
      ++curves > MAX_CURVES
    )
      return null;
    last = point;
  }
  return outlines.filter(({ steps }) => steps > 0);
}

/** Says whether the step is level or upright. */
function extend(outline: Outline, step: Box, type: number): boolean {
  const length = widthOf(step) + heightOf(step);
  const isSide = type === LINE_TO && Math.min(widthOf(step), heightOf(step)) <= STRAIGHT;
  enclose(outline.box, step);
  outline.steps++;
  if (isSide) outline.straight += length;
  else outline.slanted += length;
  if (isSide && length > 0) outline.sides.push(step);
  return isSide;
}

function isRule(box: Box): boolean {
  const thickness = Math.min(widthOf(box), heightOf(box));
  return thickness <= THICKEST_RULE && Math.max(widthOf(box), heightOf(box)) > 1.5 * thickness + 1;
}

function pointAt({ floats }: Pdfium, index: number, m: Matrix): Point {
  const x = floats[index];
  const y = floats[index + 1];
  return { x: m.a * x + m.c * y + m.e, y: m.b * x + m.d * y + m.f };
}

function matrixOf(pdfium: Pdfium, object: number, outer: Matrix): Matrix {
  pdfium.api.FPDFPageObj_GetMatrix(object, pdfium.scratch);
  const linear = { a: outer.a, b: outer.b, c: outer.c, d: outer.d, e: 0, f: 0 };
  const across = pointAt(pdfium, 0, linear);
  const up = pointAt(pdfium, 2, linear);
  const origin = pointAt(pdfium, 4, outer);
  return { a: across.x, b: across.y, c: up.x, d: up.y, e: origin.x, f: origin.y };
}
