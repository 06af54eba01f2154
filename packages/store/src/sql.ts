import sql, { join, raw, type Sql } from 'sql-template-tag';

export { empty, join, raw, Sql } from 'sql-template-tag';
export { sql };

/** Well under the number of parameters that either database allows in one statement. */
const BATCH_SIZE = 500;

export function* inBatches<Item>(items: readonly Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Such as `(?, ?)`. There must be at least one. */
export function list(values: readonly unknown[]): Sql {
  return join(values, ', ', '(', ')');
}

/** What follows `set` in an update. Columns that are undefined are left out. */
export function assignments(columns: object): Sql {
  const given = Object.entries(columns).filter(([, value]) => value !== undefined);
  return join(given.map(([name, value]) => sql`${raw(name)} = ${value}`));
}

/** A column's name that comes from a caller, who may not have had it type-checked. */
export function identifier(name: string): Sql {
  return raw(quoted(name));
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
