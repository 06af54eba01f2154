import type { Flow } from './flow.js';

const TAGS = ['table', 'tr', 'td'];
const MAX_DEPTH = 32;

/** Rebuilds tables for formats that only mark each paragraph's depth and the ends of cells. */
export class NestedTables {
  readonly #flow: Flow;
  /** Three for each table: the table, its row and its cell. */
  #openElements = 0;

  constructor(flow: Flow) {
    this.#flow = flow;
  }

  /** Moves into a cell of the table at `depth`, or out of all tables for 0. */
  enter(depth: number): void {
    const wanted = TAGS.length * Math.max(0, Math.min(depth, MAX_DEPTH));
    this.#closeTo(wanted);
    while (this.#openElements < wanted) this.#flow.open(TAGS[this.#openElements++ % TAGS.length]);
  }

  endCell(depth: number): void {
    this.#closeTo(TAGS.length * depth - 1);
  }

  endRow(depth: number): void {
    this.#closeTo(TAGS.length * depth - 2);
  }

  #closeTo(count: number): void {
    for (; this.#openElements > Math.max(count, 0); this.#openElements--) this.#flow.close();
  }
}
