import { DRAWING_SIZE, type Pdfium } from '../pdfium.js';
import { type Box, boxAt, turned } from './box.js';

export interface Graphic extends Box {
  /** As 0xRRGGBB for a fill, and otherwise negative. */
  readonly colour: number;
}

/** What a page draws besides text. */
export interface Graphics {
  /** The edges of the page. */
  readonly bounds: Box;
  /** Level and upright lines. */
  readonly rules: Graphic[];
  /** Filled rectangles. */
  readonly fills: Graphic[];
  /** Curves and slopes. */
  readonly shapes: Graphic[];
}

/** As assembly/graphics.ts writes them: the sides of a box, and then its colour or kind. */
const FIELDS = 5;
const RULE = -1;
const SHAPE = -2;
/** A page with more is a map or a plot, and some of the work on rules is quadratic. */
const MAX_RULES = 12_000;

export function readGraphics(pdfium: Pdfium, page: number): Graphics {
  const { api, kernel, scratch, drawing } = pdfium;
  const size = kernel.readGraphics(page, drawing, DRAWING_SIZE, scratch);
  const fields = new Float64Array(pdfium.memory.buffer, drawing, size / 8);
  const all = Array.from({ length: fields.length / FIELDS }, (_, i) =>
    graphicAt(fields, i * FIELDS),
  );
  api.FPDF_GetPageBoundingBox(page, scratch);
  return {
    bounds: boxAt(pdfium.floats, 0),
    rules: all.filter(({ colour }) => colour === RULE).slice(0, MAX_RULES),
    fills: all.filter(({ colour }) => colour >= 0),
    shapes: all.filter(({ colour }) => colour === SHAPE),
  };
}

function graphicAt(fields: Float64Array, at: number): Graphic {
  return {
    left: fields[at],
    top: fields[at + 1],
    right: fields[at + 2],
    bottom: fields[at + 3],
    colour: fields[at + 4],
  };
}

/** The graphics as text with this turn sees them. */
export function turnGraphics(graphics: Graphics, turn: number): Graphics {
  if (turn === 0) return graphics;
  const all = (boxes: Graphic[]): Graphic[] =>
    boxes.map((box) => {
      const { left, top, right, bottom } = turned(box, turn);
      return { left, top, right, bottom, colour: box.colour };
    });
  return {
    bounds: turned(graphics.bounds, turn),
    rules: all(graphics.rules),
    fills: all(graphics.fills),
    shapes: all(graphics.shapes),
  };
}
