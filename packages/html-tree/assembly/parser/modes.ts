// Hands each token to its insertion mode. A function that returns false wants its token read again.
import { endInBody, startInBody, textInBody } from './body';
import { giveUp } from './memory';
import type { Name } from './names';
import type { Element } from './nodes';
import {
  addText,
  addVoidTag,
  current,
  depth,
  findTag,
  open,
  openAt,
  openTag,
  pop,
  popThrough,
  push,
  removeAt,
} from './open-elements';
import { scanner } from './scanner';
import { Mode, resetMode, state } from './state';
import {
  endInCaption,
  endInCell,
  endInColumns,
  endInRow,
  endInRowGroup,
  endInTable,
  findInTable,
  startInCaption,
  startInCell,
  startInColumns,
  startInRow,
  startInRowGroup,
  startInTable,
  textInColumns,
  textInTable,
  trimText,
} from './tables';
import {
  BODY,
  BR,
  CAPTION,
  CELL,
  COL,
  FOSTERS,
  HEAD,
  HR,
  HTML,
  IN_HEAD,
  INPUT,
  KEYGEN,
  NOSCRIPT,
  OPTGROUP,
  OPTION,
  SCRIPT,
  SELECT,
  TABLE_PART,
  TEMPLATE,
  TEXTAREA,
  TR,
} from './tags';

export function takeText(): bool {
  switch (state.mode) {
    case Mode.BeforeHead:
    case Mode.Head:
    case Mode.AfterHead:
      return textBeforeBody();
    case Mode.Table:
    case Mode.RowGroup:
    case Mode.Row:
      textInTable();
      return true;
    case Mode.Columns:
      return textInColumns();
    case Mode.Select:
    case Mode.SelectInTable:
      addText(scanner.start, scanner.end);
      return true;
    default:
      textInBody();
      return true;
  }
}

export function takeStartTag(): bool {
  switch (state.mode) {
    case Mode.Body:
      startInBody();
      return true;
    case Mode.Table:
      return startInTable();
    case Mode.Caption:
      return startInCaption();
    case Mode.Columns:
      return startInColumns();
    case Mode.RowGroup:
      return startInRowGroup();
    case Mode.Row:
      return startInRow();
    case Mode.Cell:
      return startInCell();
    case Mode.Select:
    case Mode.SelectInTable:
      return startInSelect(scanner.name);
    case Mode.Template:
      return startInTemplate(scanner.name);
    default:
      return startBeforeBody(scanner.name);
  }
}

export function takeEndTag(): bool {
  switch (state.mode) {
    case Mode.Body:
      endInBody();
      return true;
    case Mode.Table:
      return endInTable();
    case Mode.Caption:
      return endInCaption();
    case Mode.Columns:
      return endInColumns();
    case Mode.RowGroup:
      return endInRowGroup();
    case Mode.Row:
      return endInRow();
    case Mode.Cell:
      return endInCell();
    case Mode.Select:
    case Mode.SelectInTable:
      return endInSelect(scanner.name);
    case Mode.Template:
      if (scanner.name === TEMPLATE) endInBody();
      return true;
    default:
      return endBeforeBody(scanner.name);
  }
}

/** Closes what is open, and adds the head and the body if the page had none. */
export function takeEnd(): void {
  popThrough(1);
  if (!state.head) {
    open(HEAD);
    pop();
  }
  if (!state.body) open(BODY);
  popThrough(0);
}

/** Opens or closes the head, or opens the body, as the next step asks. */
function stepTowardsBody(isWritten: bool): bool {
  const attributes = isWritten ? scanner.attributes : null;
  if (state.mode === Mode.BeforeHead) state.head = open(HEAD, attributes);
  else if (state.mode === Mode.Head) pop();
  else state.body = open(BODY, attributes);
  state.mode++;
  state.isAtStart = false;
  return isWritten;
}

function textBeforeBody(): bool {
  const start = trimText();
  if (state.mode !== Mode.BeforeHead) addText(start, scanner.start);
  return scanner.start === scanner.end || stepTowardsBody(false);
}

function startBeforeBody(name: Name): bool {
  const mode = state.mode;
  if (name === HTML) startInBody();
  else if (mode === Mode.BeforeHead) return stepTowardsBody(name === HEAD);
  else if (mode === Mode.Head && (name.kinds & IN_HEAD || name === NOSCRIPT)) startInBody();
  else if (name.kinds & IN_HEAD) {
    push(state.head as Element);
    startInBody();
    removeAt(1);
  } else if (name !== HEAD) return stepTowardsBody(mode === Mode.AfterHead && name === BODY);
  return true;
}

function endBeforeBody(name: Name): bool {
  if (name === BODY || name === HTML || name === BR) return stepTowardsBody(false);
  if (name !== HEAD || state.mode === Mode.AfterHead) return true;
  return stepTowardsBody(state.mode === Mode.Head);
}

function startInTemplate(name: Name): bool {
  if (name.kinds & IN_HEAD) {
    startInBody();
    return true;
  }
  if (name === COL) giveUp();
  let mode = name.kinds & TABLE_PART ? Mode.Table : Mode.Body;
  if (name === TR) mode = Mode.RowGroup;
  if (name.kinds & CELL) mode = Mode.Row;
  state.mode = mode;
  openAt(findTag(TEMPLATE, 0)).mode = mode as u8;
  return false;
}

function startInSelect(name: Name): bool {
  if (name === OPTION || name === OPTGROUP || name === HR) {
    if (current.tag === OPTION) pop();
    if (name !== OPTION && current.tag === OPTGROUP) pop();
    if (name === HR) addVoidTag();
    else openTag();
  } else if (name === SELECT) closeSelect();
  else if (name === INPUT || name === KEYGEN || name === TEXTAREA || leavesSelect(name)) {
    closeSelect();
    return false;
  } else if (name === HTML || name === SCRIPT) startInBody();
  else if (name === TEMPLATE) giveUp();
  return true;
}

function endInSelect(name: Name): bool {
  if (name === OPTGROUP && current.tag === OPTION && openAt(depth - 2).tag === OPTGROUP) pop();
  if (name === SELECT) closeSelect();
  else if (name === current.tag) pop();
  else if (name === TEMPLATE) endInBody();
  else if (leavesSelect(name) && findInTable(name) >= 0) {
    closeSelect();
    return false;
  }
  return true;
}

function leavesSelect(name: Name): bool {
  const isOfTable = (name.kinds & (FOSTERS | CELL)) !== 0 || name === CAPTION;
  return isOfTable && state.mode === Mode.SelectInTable;
}

function closeSelect(): void {
  popThrough(findTag(SELECT, 0));
  resetMode();
}
