import type { Flow } from '../flow/flow.js';
import type { XmlNode } from '../package/xml-tree.js';

type Matrix = readonly number[];
/** In ems, by font and character. */
type Widths = ReadonlyMap<string, number>;

/** Text that is drawn in one go. `x` and `y` are on the page, and so is the size of its em. */
interface Run {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly em: number;
  /** The way that its line runs, as a vector of length 1. */
  readonly direction: readonly [number, number];
  readonly width: number;
}

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
// In ems.
const LINE_STEP = 0.6;
const PARAGRAPH_STEP = 1.6;
const WORD_GAP = 0.17;
const USUAL_WIDTH = 0.5;
/** How far the guess at a width may be out. */
const DOUBT = 0.3;

/** Writes a page's text in the order drawn, which the standard asks to be that of reading. */
export function writePage(page: XmlNode, flow: Flow): boolean {
  let previous: Run | undefined;
  for (const run of runsIn(page, IDENTITY, widthsIn(page))) {
    const joint = previous ? jointOf(previous, run) : '';
    if (joint === null) flow.endParagraph();
    else if (joint !== ' ' || !/\s/.test(`${previous?.text.at(-1)}${run.text[0]}`))
      flow.text(joint);
    flow.text(run.text);
    previous = run;
  }
  flow.endParagraph();
  return previous !== undefined;
}

/** What stands between two runs: nothing, a space, or null for the end of a paragraph. */
function jointOf({ x, y, em, direction: [dx, dy], width }: Run, next: Run): string | null {
  const along = (next.x - x) * dx + (next.y - y) * dy;
  const across = Math.abs((next.y - y) * dx - (next.x - x) * dy);
  const size = Math.max(em, next.em);
  if (across > LINE_STEP * size) {
    return across > PARAGRAPH_STEP * size || Math.abs(em - next.em) > size / 10 ? null : ' ';
  }
  return along < 0 || along - width > WORD_GAP * size ? ' ' : '';
}

function* runsIn(node: XmlNode, outer: Matrix, widths: Widths): Generator<Run> {
  const matrix = multiply(transformOf(node), outer);
  const { OriginX, OriginY, FontRenderingEmSize, BidiLevel } = node.attributes;
  const text = textOf(node);
  if (node.name === 'Glyphs' && text !== '') {
    const [a, b, , , x, y] = multiply([1, 0, 0, 1, Number(OriginX), Number(OriginY)], matrix);
    const scale = Math.hypot(a, b) * (Number(BidiLevel) % 2 === 1 ? -1 : 1);
    const em = Number(FontRenderingEmSize) * Math.abs(scale);
    yield { text, x, y, em, direction: [a / scale, b / scale], width: em * emsOf(node, widths) };
  }
  for (const child of node.children) yield* runsIn(child, matrix, widths);
}

/** Braces first say that the text is no reference to a resource. */
function textOf({ attributes }: XmlNode): string {
  return attributes.UnicodeString?.replace(/^\{\}/, '') ?? '';
}

/** `Indices` gives advances in hundredths of an em, but leaves some to the font: NaN here. */
function glyphsOf(run: XmlNode): [key: string, advance: number][] {
  const { FontUri, Indices = '' } = run.attributes;
  const indices = Indices.split(';');
  return [...textOf(run)].map((character, i) => [
    `${FontUri} ${character}`,
    Number(indices[i]?.split(',')[1] || Number.NaN) / 100,
  ]);
}

/** We read no fonts: a character is as wide as it is elsewhere on the page. */
function widthsIn(page: XmlNode): Widths {
  const glyphs = page.find('Glyphs').flatMap(glyphsOf);
  return new Map(glyphs.filter(([, advance]) => advance >= 0));
}

function emsOf(run: XmlNode, widths: Widths): number {
  const advances = glyphsOf(run).map(([key, own]) => (own >= 0 ? own : widths.get(key)));
  const doubt = advances.includes(undefined) ? DOUBT : 0;
  return advances.reduce((sum: number, advance) => sum + (advance ?? USUAL_WIDTH), doubt);
}

function transformOf(node: XmlNode): Matrix {
  const given =
    node.attributes.RenderTransform ??
    node.child(`${node.name}.RenderTransform`, 'MatrixTransform')?.attributes.Matrix;
  const numbers = given?.split(',').map(Number);
  return numbers?.length === 6 ? numbers : IDENTITY;
}

function multiply([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [
    a * g + b * i,
    a * h + b * j,
    c * g + d * i,
    c * h + d * j,
    e * g + f * i + k,
    e * h + f * j + l,
  ];
}
