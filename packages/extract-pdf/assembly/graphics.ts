import * as pdfium from './pdfium';

const PATH = 2;
const FORM = 5;
const LINE_TO = 0;
const MOVE_TO = 2;
const WHITE = 0xffffff;
// In points.
const THICKEST_RULE = 3.2;
const STRAIGHT = 0.6;
const WIDEST_DASH = 9;
const REACH = 4;
/** A page with more is a map or a plot, and the rest of it is left unread. */
const MAX_PATHS = 12_000;
const MAX_SEARCHED: usize = 1000;
const MAX_SEGMENTS = 4000;
const MAX_CURVES = 16;
const MAX_DEPTH = 8;
/** The kinds of graphic. That of a filled rectangle is its colour. */
const RULE = -1;
const SHAPE = -2;

/** As src/page/graphics.ts reads it. */
@unmanaged
class Graphic {
  left: f64;
  top: f64;
  right: f64;
  bottom: f64;
  kind: f64;
}

@unmanaged
class Matrix {
  a: f64;
  b: f64;
  c: f64;
  d: f64;
  e: f64;
  f: f64;
}

/** A connected part of a path. */
@unmanaged
class Outline extends Graphic {
  /** The length of its sides, and of what is neither level nor upright. */
  straight: f64;
  slanted: f64;
  sides: i32;
  /** Where its sides start among the graphics. They are taken back unless they show as rules. */
  start: usize;
}

let first: usize = 0;
let next: usize = 0;
let limit: usize = 0;
let paths = 0;
/** For PDFium's answers. After it lie a box, an outline, and a matrix for each depth. */
let scratch: usize = 0;

/** Writes what a page draws besides text into `size` bytes, and answers how many it filled. */
export function readGraphics(page: i32, to: usize, size: usize, room: usize): usize {
  first = next = to;
  limit = to + size;
  paths = 0;
  scratch = room;
  const downwards = matrixAt(0);
  downwards.a = 1;
  downwards.d = -1;
  downwards.b = downwards.c = downwards.e = downwards.f = 0;
  readObjects(page, 0);
  return next - first;
}

/** Whether a wall, a dash or shading of the page last read may lie between words on this baseline. */
export function mayPartWords(baseline: f64): bool {
  if (next - first > MAX_SEARCHED * offsetof<Graphic>()) return true;
  for (let at = first; at < next; at += offsetof<Graphic>()) {
    const box = changetype<Graphic>(at);
    if (baseline < box.top - REACH || baseline > box.bottom + REACH) continue;
    if (box.kind === RULE ? widthOf(box) < WIDEST_DASH : box.kind >= 0 && box.kind !== WHITE)
      return true;
  }
  return false;
}

/** At depth 0 the holder is a page, and below that a form. */
function readObjects(holder: i32, depth: i32): void {
  const isForm = depth > 0;
  const count = isForm
    ? pdfium.FPDFFormObj_CountObjects(holder)
    : pdfium.FPDFPage_CountObjects(holder);
  for (let i = 0; i < count && paths < MAX_PATHS; i++) {
    const object = isForm
      ? pdfium.FPDFFormObj_GetObject(holder, i)
      : pdfium.FPDFPage_GetObject(holder, i);
    const type = pdfium.FPDFPageObj_GetType(object);
    if (type === PATH) readPath(object, depth);
    else if (type === FORM && depth <= MAX_DEPTH) {
      enter(object, depth);
      readObjects(object, depth + 1);
    }
  }
}

function readPath(path: i32, depth: i32): void {
  paths++;
  const start = next;
  const bounds = readBounds(path, matrixAt(depth));
  if (isRule(bounds)) add(bounds, RULE);
  else if (max(widthOf(bounds), heightOf(bounds)) >= 2 && !readOutlines(path, enter(path, depth))) {
    next = start;
    add(readBounds(path, matrixAt(depth)), SHAPE);
  }
}

function readBounds(path: i32, matrix: Matrix): Graphic {
  pdfium.FPDFPageObj_GetBounds(path, scratch, scratch + 4, scratch + 8, scratch + 12);
  return boxBetween(xOf(0, matrix), yOf(0, matrix), xOf(2, matrix), yOf(2, matrix));
}

/** False if the path is plainly a drawing. */
function readOutlines(path: i32, matrix: Matrix): bool {
  const count = pdfium.FPDFPath_CountSegments(path);
  if (count > MAX_SEGMENTS) return false;
  const outline = changetype<Outline>(scratch + 128);
  let lastX = 0.0;
  let lastY = 0.0;
  for (let i = 0, curves = 0, steps = 0; i < count; i++) {
    const segment = pdfium.FPDFPath_GetPathSegment(path, i);
    const type = pdfium.FPDFPathSegment_GetType(segment);
    pdfium.FPDFPathSegment_GetPoint(segment, scratch, scratch + 4);
    const x = xOf(0, matrix);
    const y = yOf(0, matrix);
    if (i === 0 || type === MOVE_TO) {
      if (steps > 0) close(outline, path);
      open(outline, x, y);
      steps = 0;
    } else {
      steps++;
      if (!extend(outline, boxBetween(lastX, lastY, x, y), type) && ++curves > MAX_CURVES)
        return false;
      if (i === count - 1) close(outline, path);
      if (count === 2 && isStroked(path)) addRuleAcross(outline, path, matrix);
    }
    lastX = x;
    lastY = y;
  }
  return true;
}

function open(outline: Outline, x: f64, y: f64): void {
  outline.left = outline.right = x;
  outline.top = outline.bottom = y;
  outline.straight = outline.slanted = 0;
  outline.sides = 0;
  outline.start = next;
}

/** Says whether the step is level or upright. */
function extend(outline: Outline, step: Graphic, type: i32): bool {
  const length = widthOf(step) + heightOf(step);
  const isSide = type === LINE_TO && min(widthOf(step), heightOf(step)) <= STRAIGHT;
  outline.left = min(outline.left, step.left);
  outline.top = min(outline.top, step.top);
  outline.right = max(outline.right, step.right);
  outline.bottom = max(outline.bottom, step.bottom);
  if (isSide) outline.straight += length;
  else outline.slanted += length;
  if (isSide && length > 0) outline.sides++;
  if (isSide && isRule(step)) add(step, RULE);
  return isSide;
}

function close(outline: Outline, path: i32): void {
  if (isRule(outline) || outline.slanted * 3 > outline.straight) {
    next = outline.start;
    add(outline, isRule(outline) ? RULE : SHAPE);
  } else if (outline.sides <= 4) {
    if (!isStroked(path)) next = outline.start;
    if (isFilled(path)) add(outline, fillColourOf(path));
  }
}

/** A stroke that is far wider than it is long shows as a rule across its own direction. */
function addRuleAcross(line: Graphic, path: i32, matrix: Matrix): void {
  pdfium.FPDFPageObj_GetStrokeWidth(path, scratch);
  const reach = (answer(0) * sqrt(matrix.a * matrix.a + matrix.b * matrix.b)) / 2;
  if (widthOf(line) + heightOf(line) >= reach) return;
  const x = widthOf(line) > heightOf(line) ? 0 : reach;
  const y = reach - x;
  const rule = boxBetween(line.left - x, line.top - y, line.right + x, line.bottom + y);
  if (isRule(rule)) add(rule, RULE);
}

function isStroked(path: i32): bool {
  pdfium.FPDFPath_GetDrawMode(path, scratch, scratch + 4);
  return load<i32>(scratch, 4) > 0;
}

function isFilled(path: i32): bool {
  pdfium.FPDFPath_GetDrawMode(path, scratch, scratch + 4);
  return load<i32>(scratch) > 0;
}

function fillColourOf(path: i32): i32 {
  if (!pdfium.FPDFPageObj_GetFillColor(path, scratch, scratch + 4, scratch + 8, scratch + 12))
    return 0;
  return (load<i32>(scratch) << 16) | (load<i32>(scratch, 4) << 8) | load<i32>(scratch, 8);
}

function add(box: Graphic, kind: i32): void {
  if (next + offsetof<Graphic>() > limit) return;
  const graphic = changetype<Graphic>(next);
  graphic.left = box.left;
  graphic.top = box.top;
  graphic.right = box.right;
  graphic.bottom = box.bottom;
  graphic.kind = kind;
  next += offsetof<Graphic>();
}

function isRule(box: Graphic): bool {
  const thickness = min(widthOf(box), heightOf(box));
  return thickness <= THICKEST_RULE && max(widthOf(box), heightOf(box)) > 1.5 * thickness + 1;
}

function widthOf(box: Graphic): f64 {
  return box.right - box.left;
}

function heightOf(box: Graphic): f64 {
  return box.bottom - box.top;
}

/** It lasts until the next is made. */
function boxBetween(x: f64, y: f64, otherX: f64, otherY: f64): Graphic {
  const box = changetype<Graphic>(scratch + 64);
  box.left = min(x, otherX);
  box.top = min(y, otherY);
  box.right = max(x, otherX);
  box.bottom = max(y, otherY);
  return box;
}

/** From what is at this depth to the page. */
function matrixAt(depth: i32): Matrix {
  return changetype<Matrix>(scratch + 256 + <usize>depth * offsetof<Matrix>());
}

/** Makes an object's own matrix that of the next depth. */
function enter(object: i32, depth: i32): Matrix {
  pdfium.FPDFPageObj_GetMatrix(object, scratch);
  const outer = matrixAt(depth);
  const inner = matrixAt(depth + 1);
  inner.a = outer.a * answer(0) + outer.c * answer(1);
  inner.b = outer.b * answer(0) + outer.d * answer(1);
  inner.c = outer.a * answer(2) + outer.c * answer(3);
  inner.d = outer.b * answer(2) + outer.d * answer(3);
  inner.e = xOf(4, outer);
  inner.f = yOf(4, outer);
  return inner;
}

/** Where the point at this index of PDFium's answer is on the page. */
function xOf(index: i32, matrix: Matrix): f64 {
  return matrix.a * answer(index) + matrix.c * answer(index + 1) + matrix.e;
}

function yOf(index: i32, matrix: Matrix): f64 {
  return matrix.b * answer(index) + matrix.d * answer(index + 1) + matrix.f;
}

function answer(index: i32): f64 {
  return load<f32>(scratch + <usize>index * 4);
}
