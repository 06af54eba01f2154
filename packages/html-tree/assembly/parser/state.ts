import type { Element } from './nodes';
import { depth, openAt } from './open-elements';
import { BODY, CAPTION, CELL, COLGROUP, HEAD, ROW_GROUP, TABLE, TEMPLATE, TR } from './tags';

/** The standard's insertion modes. Those after the body differ from it only in where comments go. */
export enum Mode {
  BeforeHead,
  Head,
  AfterHead,
  Body,
  Table,
  Caption,
  Columns,
  RowGroup,
  Row,
  Cell,
  Select,
  SelectInTable,
  Template,
}

@unmanaged
class State {
  mode!: Mode;
  head!: Element | null;
  body!: Element | null;
  form!: Element | null;
  /** Where the doctype is, or 0. */
  doctypeStart!: usize;
  doctypeEnd!: usize;
  /** Whether only comments and white space have come. */
  isAtStart!: bool;
}

export const state = changetype<State>(memory.data(offsetof<State>(), 4));

export function clearState(): void {
  memory.fill(changetype<usize>(state), 0, offsetof<State>());
  state.isAtStart = true;
}

export function resetMode(): void {
  state.mode = modeOfOpenElements();
}

function modeOfOpenElements(): Mode {
  for (let place = depth - 1; place > 0; place--) {
    const element = openAt(place);
    const tag = element.tag;
    if (element.kinds & CELL) return Mode.Cell;
    if (element.kinds & ROW_GROUP) return Mode.RowGroup;
    if (tag === TR) return Mode.Row;
    if (tag === CAPTION) return Mode.Caption;
    if (tag === COLGROUP) return Mode.Columns;
    if (tag === TABLE) return Mode.Table;
    if (tag === TEMPLATE) return element.mode;
    if (tag === HEAD) return Mode.Head;
    if (tag === BODY) return Mode.Body;
  }
  return Mode.AfterHead;
}
