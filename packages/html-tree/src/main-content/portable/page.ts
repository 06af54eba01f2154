import type { f64, i32 } from './numbers.js';

/** What markup can say that an element holds: see ../marks.ts. */
export enum Mark {
  Navigation = 1 << 0,
  Header = 1 << 1,
  Footer = 1 << 2,
  Aside = 1 << 3,
  Dialog = 1 << 4,
  Menu = 1 << 5,
  Sidebar = 1 << 6,
  Comments = 1 << 7,
  Related = 1 << 8,
  Promotion = 1 << 9,
  Byline = 1 << 10,
  Caption = 1 << 11,
  Main = 1 << 12,
  Article = 1 << 13,
  Body = 1 << 14,
  Post = 1 << 15,
  Product = 1 << 16,
  Card = 1 << 17,
  Reviews = 1 << 18,
  Questions = 1 << 19,
  Filters = 1 << 20,
  Form = 1 << 21,
  Button = 1 << 22,
  Figure = 1 << 23,
  Quotation = 1 << 24,
  List = 1 << 25,
  Table = 1 << 26,
  Concealed = 1 << 27,
}
export const MARK_COUNT: i32 = 28;

/** What a page says that it is. */
export enum Claim {
  Article = 1 << 0,
  Product = 1 << 1,
  Thread = 1 << 2,
  Listing = 1 << 3,
}
export const CLAIM_COUNT: i32 = 4;

/** The block element around a block's text. */
export enum Kind {
  Other = -1,
  Button,
  Division,
  Item,
  Term,
  Definition,
  Cell,
  Row,
  Summary,
  Paragraph,
  Quotation,
  Listing,
}

// What ../page-numbers.ts writes. The classes below read their fields from it, in the order declared.
let source: Float64Array = new Float64Array(0);
let position: i32 = 0;

function next(): f64 {
  return source[position++];
}

function nextWhole(): i32 {
  return next() as i32;
}

function nextList(): Int32Array {
  const list = new Int32Array(nextWhole());
  for (let i = 0; i < list.length; i++) list[i] = nextWhole();
  return list;
}

/** As in ../outline.ts. */
export class Box {
  readonly index: i32;
  readonly parent: Box | null;
  readonly depth: i32;
  readonly first: i32 = nextWhole();
  readonly end: i32 = nextWhole();
  readonly marks: i32 = nextWhole();
  readonly look: i32 = nextWhole();
  readonly path: i32 = nextWhole();
  /** The rows that its words have among the model's names. */
  readonly names: Int32Array = nextList();

  constructor(parent: i32, earlier: Box[]) {
    this.index = earlier.length;
    this.parent = parent < 0 ? null : earlier[parent];
    this.depth = parent < 0 ? 0 : earlier[parent].depth + 1;
  }

  /** The box around it, or itself at the root. */
  outer(): Box {
    const parent = this.parent;
    return parent ? parent : this;
  }

  /** The innermost box, from this one outwards, that has more than one block. */
  group(): Box {
    return this.end - this.first > 1 ? this : this.outer();
  }

  holds(place: i32): boolean {
    return this.first <= place && place < this.end;
  }

  /** In blocks, and negative before it. */
  distanceTo(place: i32): i32 {
    if (this.holds(place)) return 0;
    return place < this.first ? place - this.first : place + 1 - this.end;
  }
}

/** As in ../blocks.ts. */
export class Block {
  /** The innermost box around it. */
  readonly box: Box;
  readonly kind: i32 = nextWhole();
  /** From 1 for `h1` to 6, or 0. */
  readonly level: i32 = nextWhole();
  readonly hash: i32 = nextWhole();
  /** 1 if the page's JSON-LD repeats it. */
  readonly declared: f64 = next();
  readonly prose: f64 = next();
  readonly length: f64 = next();
  readonly linked: f64 = next();
  readonly linkedWithinPage: f64 = next();
  readonly bold: f64 = next();
  readonly italic: f64 = next();
  readonly code: f64 = next();
  readonly digits: f64 = next();
  readonly commas: f64 = next();
  readonly links: f64 = next();
  readonly stops: f64 = next();
  readonly separators: f64 = next();
  readonly currencies: f64 = next();
  readonly copyrights: f64 = next();
  readonly lastSign: f64 = next();
  readonly pictures: f64 = next();
  readonly fields: f64 = next();

  constructor(box: Box) {
    this.box = box;
  }
}

/** An outline without its text. */
export class Page {
  /** The places of the headline, and of the block that begins as the description does, or -1. */
  readonly headline: i32;
  readonly summary: i32;
  /** A bit for each `Claim`, and the rows of the claims among the model's names. */
  readonly claims: i32;
  readonly names: Int32Array;
  readonly boxes: Box[] = [];
  readonly blocks: Block[] = [];

  constructor(numbers: Float64Array) {
    source = numbers;
    position = 0;
    this.headline = nextWhole();
    this.summary = nextWhole();
    this.claims = nextWhole();
    this.names = nextList();
    const boxes = this.boxes;
    for (let left = nextWhole(); left > 0; left--) boxes.push(new Box(nextWhole(), boxes));
    for (let left = nextWhole(); left > 0; left--) this.blocks.push(new Block(boxes[nextWhole()]));
  }
}

/** For each box, the innermost one around it that also holds the block at `place`. */
export function meetingBoxes(boxes: Box[], place: i32): Box[] {
  const meetings: Box[] = [];
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index];
    meetings.push(index === 0 || box.holds(place) ? box : meetings[box.outer().index]);
  }
  return meetings;
}
