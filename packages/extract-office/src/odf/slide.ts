import type { XmlAttributes } from '@weblode/extract-core/xml';
import { Flow } from '../flow/flow.js';
import { type Box, inReadingOrder, type Placed } from '../flow/reading-order.js';
import { Recording } from '../flow/recording.js';

const POINTS_PER_UNIT = new Map([
  ['cm', 72 / 2.54],
  ['mm', 72 / 25.4],
  ['in', 72],
  ['inch', 72],
  ['pc', 12],
  ['px', 0.75],
]);

/** Holds the shapes of one page, to write them in reading order. */
export class Slide {
  readonly #flow: Flow;
  readonly #shapes: (Placed & { content: Recording })[] = [];
  /** Notes and comments follow the shapes. */
  readonly #rest = new Recording();
  readonly rest: Flow;

  constructor(flow: Flow) {
    this.#flow = flow;
    this.rest = new Flow(this.#rest, flow);
  }

  /** Starts a shape, which the caller must `finish`. */
  shape(attributes: XmlAttributes): Flow {
    const content = new Recording();
    this.#shapes.push({
      content,
      box: boxOf(attributes),
      isTitle: attributes['presentation:class'] === 'title',
    });
    return new Flow(content, this.#flow);
  }

  finish(): void {
    this.rest.finish();
    const shown = this.#shapes.filter(({ content }) => content.hasText);
    for (const { content } of inReadingOrder(shown)) this.#flow.attach(content);
    this.#flow.attach(this.#rest);
  }
}

function boxOf(attributes: XmlAttributes): Box {
  // A turned shape has its place in a transform.
  const [, x, y] =
    /translate\s*\(\s*([^\s,]+)[\s,]+([^\s)]+)/.exec(attributes['draw:transform'] ?? '') ?? [];
  const [left, top] = [pointsOf(attributes['svg:x'] ?? x), pointsOf(attributes['svg:y'] ?? y)];
  return {
    left,
    top,
    right: left + (pointsOf(attributes['svg:width']) || 0),
    bottom: top + (pointsOf(attributes['svg:height']) || 0),
  };
}

function pointsOf(length = ''): number {
  return Number.parseFloat(length) * (POINTS_PER_UNIT.get(length.replace(/^[-\d.]+/, '')) ?? 1);
}
