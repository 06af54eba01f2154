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

/** Reads, in order, what ../page-numbers.ts writes. */
export class Reader {
  private readonly numbers: Float64Array;
  private at: i32 = 0;

  constructor(numbers: Float64Array) {
    this.numbers = numbers;
  }

  next(): f64 {
    return this.numbers[this.at++];
  }

  nextWhole(): i32 {
    return this.next() as i32;
  }

  nextList(): Int32Array {
    const list = new Int32Array(this.nextWhole());
    for (let i = 0; i < list.length; i++) list[i] = this.nextWhole();
    return list;
  }
}

/** As in ../outline.ts. */
export class Box {
  readonly index: i32;
  readonly parent: Box | null;
  readonly first: i32;
  readonly end: i32;
  readonly depth: i32;
  readonly marks: i32;
  readonly look: i32;
  readonly path: i32;
  /** The rows that its words have among the model's names. */
  readonly names: Int32Array;

  constructor(reader: Reader, earlier: Box[]) {
    const parent = reader.nextWhole();
    this.index = earlier.length;
    this.parent = parent < 0 ? null : earlier[parent];
    this.depth = parent < 0 ? 0 : earlier[parent].depth + 1;
    this.first = reader.nextWhole();
    this.end = reader.nextWhole();
    this.marks = reader.nextWhole();
    this.look = reader.nextWhole();
    this.path = reader.nextWhole();
    this.names = reader.nextList();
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
  readonly kind: i32;
  /** From 1 for `h1` to 6, or 0. */
  readonly level: i32;
  readonly hash: i32;
  /** 1 if the page's JSON-LD repeats it. */
  readonly declared: f64;
  readonly prose: f64;
  readonly length: f64;
  readonly linked: f64;
  readonly linkedWithinPage: f64;
  readonly bold: f64;
  readonly italic: f64;
  readonly code: f64;
  readonly digits: f64;
  readonly commas: f64;
  readonly links: f64;
  readonly stops: f64;
  readonly separators: f64;
  readonly currencies: f64;
  readonly copyrights: f64;
  readonly lastSign: f64;
  readonly pictures: f64;
  readonly fields: f64;

  constructor(reader: Reader, boxes: Box[]) {
    this.box = boxes[reader.nextWhole()];
    this.kind = reader.nextWhole();
    this.level = reader.nextWhole();
    this.hash = reader.nextWhole();
    this.declared = reader.next();
    this.prose = reader.next();
    this.length = reader.next();
    this.linked = reader.next();
    this.linkedWithinPage = reader.next();
    this.bold = reader.next();
    this.italic = reader.next();
    this.code = reader.next();
    this.digits = reader.next();
    this.commas = reader.next();
    this.links = reader.next();
    this.stops = reader.next();
    this.separators = reader.next();
    this.currencies = reader.next();
    this.copyrights = reader.next();
    this.lastSign = reader.next();
    this.pictures = reader.next();
    this.fields = reader.next();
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
    const reader = new Reader(numbers);
    this.headline = reader.nextWhole();
    this.summary = reader.nextWhole();
    this.claims = reader.nextWhole();
    this.names = reader.nextList();
    const boxes = this.boxes;
    for (let left = reader.nextWhole(); left > 0; left--) boxes.push(new Box(reader, boxes));
    for (let left = reader.nextWhole(); left > 0; left--)
      this.blocks.push(new Block(reader, boxes));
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
