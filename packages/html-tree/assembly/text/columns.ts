// The twin of src/columns.ts, for the tables that are open.
import { type AttributeList, findAttribute } from '../parser/attributes';
import { CHAR, charAt } from '../parser/memory';
import { type Name, named } from '../parser/names';

const MOST_TABLES = 16;
const MOST_COLUMNS = 256;
const MOST_SPANNED = 64;
const COLSPAN = named('colspan');
const ROWSPAN = named('rowspan');
const ABSENT = -1;
const UNUSUAL = -2;

/** The first row that no cell from above covers follows it, for each of `covered` columns. */
@unmanaged
class Table {
  row!: i32;
  next!: i32;
  lastColumn!: i32;
  covered!: i32;
}

const TABLE_BYTES = 16 + 4 * MOST_COLUMNS;
const tables = memory.data((MOST_TABLES + 1) * TABLE_BYTES, 4);
let depth = 0;

export function clearTables(): void {
  depth = 0;
}

/** False if there is no room for it. */
export function startTable(): bool {
  if (depth === MOST_TABLES) return false;
  depth++;
  const table = innermost();
  table.row = table.next = table.covered = 0;
  table.lastColumn = -1;
  return true;
}

export function endTable(): void {
  depth--;
}

export function endRow(): void {
  const table = innermost();
  table.row++;
  table.next = 0;
  table.lastColumn = -1;
}

export function endGroup(): void {
  innermost().covered = 0;
}

/** By how many columns a cell moves on from the last, or 0 if its spans are unusual. */
export function placeCell(attributes: AttributeList | null): i32 {
  if (depth === 0) return 1;
  const table = innermost();
  const width = spanOf(attributes, COLSPAN);
  const height = spanOf(attributes, ROWSPAN);
  const limit = min(table.next + MOST_SPANNED, table.covered);
  let column = table.next;
  while (column < limit && load<i32>(freeFrom(table, column)) > table.row) column++;
  table.next = column + min(max(width, 1), MOST_SPANNED);
  if (width === UNUSUAL || height === UNUSUAL) return 0;
  if (height !== ABSENT) {
    if (table.next > MOST_COLUMNS) return 0;
    for (; table.covered < table.next; table.covered++)
      store<i32>(freeFrom(table, table.covered), 0);
    for (let at = column; at < table.next; at++)
      store<i32>(freeFrom(table, at), height === 0 ? i32.MAX_VALUE : table.row + height);
  }
  const step = column - table.lastColumn;
  table.lastColumn = column;
  return step;
}

function innermost(): Table {
  return changetype<Table>(tables + depth * TABLE_BYTES);
}

function freeFrom(table: Table, column: i32): usize {
  return changetype<usize>(table) + offsetof<Table>() + 4 * column;
}

function spanOf(attributes: AttributeList | null, name: Name): i32 {
  const span = findAttribute(attributes, name);
  if (!span) return ABSENT;
  let value = 0;
  for (let at = span.start; at < span.end; at += CHAR) {
    const digit = charAt(at) - 0x30;
    if (digit > 9 || value > 9999 || (value === 0 && at > span.start)) return UNUSUAL;
    value = 10 * value + digit;
  }
  return span.start === span.end ? UNUSUAL : value;
}
