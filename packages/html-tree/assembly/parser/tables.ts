// The insertion modes of tables. A function that returns false wants its token read again, in the new mode.
import { findAttribute } from './attributes';
import { endInBody, isInTemplate, startInBody, textInBody } from './body';
import { refuseEscapedSpace, skipSpaces, startsInAnyCaseWith } from './characters';
import { addMarker, clearToMarker } from './formatting';
import { CHAR, giveUp } from './memory';
import { type Name, named } from './names';
import {
  addText,
  addVoidTag,
  current,
  depth,
  open,
  openAt,
  openTag,
  pop,
  popThrough,
  setFostering,
} from './open-elements';
import { scanner } from './scanner';
import { Mode, resetMode, state } from './state';
import {
  CAPTION,
  CELL,
  COL,
  COLGROUP,
  FORM,
  FOSTERS,
  HTML,
  INPUT,
  ROW_GROUP,
  SCRIPT,
  STYLE,
  TABLE,
  TABLE_PART,
  TBODY,
  TEMPLATE,
  TR,
} from './tags';

const TYPE = named('type');

/** The place of the innermost element of a tag, or else of a kind, within the table, or -1. */
export function findInTable(tag: Name | null, kind: u32 = 0): i32 {
  let isBeyondTemplate = false;
  for (let place = depth - 1; place > 0; place--) {
    const element = openAt(place);
    if (element.tag === tag || element.kinds & kind) {
      // Here parse5 departs from the standard, which looks no further than a template.
      if (isBeyondTemplate) giveUp();
      return place;
    }
    if (element.tag === TABLE) break;
    if (element.tag === TEMPLATE) isBeyondTemplate = true;
  }
  return -1;
}

/** Moves the start of the text that was just read past its white space, and gives where it was. */
export function trimText(): usize {
  const start = scanner.start;
  scanner.start = min(skipSpaces(start), scanner.end);
  refuseEscapedSpace(scanner.start);
  return start;
}

export function textInTable(): void {
  const start = trimText();
  const isBlank = scanner.start === scanner.end;
  scanner.start = start;
  if (isBlank && current.kinds & FOSTERS) addText(start, scanner.end);
  else asMisplaced(textInBody);
}

export function startInTable(): bool {
  const name = scanner.name;
  if (name.kinds & TABLE_PART) return startTablePart(name);
  if (name === TABLE) return !closeTable();
  if (name === FORM) {
    if (state.form || isInTemplate()) return true;
    state.form = openTag();
    pop();
  } else if (name === INPUT && isHiddenInput()) addVoidTag();
  else if (name === SCRIPT || name === STYLE || name === TEMPLATE) startInBody();
  else asMisplaced(startInBody);
  return true;
}

export function endInTable(): bool {
  const name = scanner.name;
  if (name === TABLE) closeTable();
  else if (!(name.kinds & TABLE_PART)) asMisplaced(endInBody);
  return true;
}

export function startInCaption(): bool {
  if (scanner.name.kinds & TABLE_PART) return !closeCaption();
  startInBody();
  return true;
}

export function endInCaption(): bool {
  const name = scanner.name;
  if (name === CAPTION || name === TABLE) return !closeCaption() || name === CAPTION;
  if (!(name.kinds & TABLE_PART)) endInBody();
  return true;
}

export function textInColumns(): bool {
  const start = trimText();
  addText(start, scanner.start);
  return scanner.start === scanner.end || closeColumns();
}

export function startInColumns(): bool {
  const name = scanner.name;
  if (name === COL) addVoidTag();
  else if (name === HTML || name === TEMPLATE) startInBody();
  else return closeColumns();
  return true;
}

export function endInColumns(): bool {
  const name = scanner.name;
  if (name === TEMPLATE) endInBody();
  else if (name !== COL) return closeColumns() || name === COLGROUP;
  return true;
}

export function startInRowGroup(): bool {
  const name = scanner.name;
  if (!(name.kinds & TABLE_PART)) return startInTable();
  if (name !== TR && !(name.kinds & CELL)) return !close(findInTable(null, ROW_GROUP), Mode.Table);
  clearBackTo(null, ROW_GROUP);
  open(TR, name === TR ? scanner.attributes : null);
  state.mode = Mode.Row;
  return name === TR;
}

export function endInRowGroup(): bool {
  const name = scanner.name;
  if (name === TABLE) return !close(findInTable(null, ROW_GROUP), Mode.Table);
  if (!(name.kinds & ROW_GROUP)) return endInTable();
  close(findInTable(name), Mode.Table);
  return true;
}

export function startInRow(): bool {
  const name = scanner.name;
  if (!(name.kinds & TABLE_PART)) return startInTable();
  if (!(name.kinds & CELL)) return !closeRow();
  clearBackTo(TR);
  openTag();
  addMarker();
  state.mode = Mode.Cell;
  return true;
}

export function endInRow(): bool {
  const name = scanner.name;
  if (name.kinds & ROW_GROUP && isInTemplate()) findInTable(name);
  if (name === TR || name === TABLE || name.kinds & ROW_GROUP) return !closeRow() || name === TR;
  return endInTable();
}

export function startInCell(): bool {
  if (scanner.name.kinds & TABLE_PART) return !closeCell(findInTable(null, CELL));
  startInBody();
  return true;
}

export function endInCell(): bool {
  const name = scanner.name;
  if (name.kinds & CELL) closeCell(findInTable(name));
  else if (name.kinds & FOSTERS)
    return findInTable(name) < 0 || !closeCell(findInTable(null, CELL));
  else if (!(name.kinds & TABLE_PART)) endInBody();
  return true;
}

function startTablePart(name: Name): bool {
  clearBackTo(TABLE);
  if (name === CAPTION) addMarker();
  const isImplied = name === COL || name === TR || (name.kinds & CELL) !== 0;
  if (isImplied) open(name === COL ? COLGROUP : TBODY);
  else openTag();
  resetMode();
  return !isImplied;
}

function asMisplaced(read: () => void): void {
  setFostering(true);
  read();
  setFostering(false);
}

function clearBackTo(tag: Name | null, kind: u32 = 0): void {
  while (current.tag !== tag && !(current.kinds & kind) && current.tag !== TEMPLATE) pop();
}

/** Whether there was an element at `place` to close. */
function close(place: i32, mode: Mode): bool {
  if (place < 0) return false;
  popThrough(place);
  state.mode = mode;
  return true;
}

function closeTable(): bool {
  if (!close(findInTable(TABLE), Mode.Body)) return false;
  resetMode();
  return true;
}

function closeCaption(): bool {
  if (!close(findInTable(CAPTION), Mode.Table)) return false;
  clearToMarker();
  return true;
}

function closeColumns(): bool {
  if (current.tag !== COLGROUP) giveUp();
  return !close(depth - 1, Mode.Table);
}

function closeRow(): bool {
  return close(findInTable(TR), Mode.RowGroup);
}

function closeCell(place: i32): bool {
  if (!close(place, Mode.Row)) return false;
  clearToMarker();
  return true;
}

function isHiddenInput(): bool {
  const type = findAttribute(scanner.attributes, TYPE);
  if (!type) return false;
  if (type.hasReference) giveUp();
  return type.end - type.start === 6 * CHAR && startsInAnyCaseWith(type.start, 'hidden');
}
