/** What stands between spaces or in quotes. */
export interface Item {
  text: string;
  /** A phrase in quotes, or a prefix. */
  isExact: boolean;
  isPrefix: boolean;
}

const ITEM = /(-(?!-))?(?:["“”„]([^"“”]*)["“”]|(\S+))/g;

/** Each clause is one item, or several that `OR` joins. */
export function parseQuery(query: string): { clauses: Item[][]; excluded: Item[] } {
  const clauses: Item[][] = [];
  const excluded: Item[] = [];
  let joins = false;
  for (const [all, minus, quoted, bare] of query.matchAll(ITEM)) {
    const text = quoted ?? bare;
    if (!/[\p{L}\p{N}]/u.test(text)) continue;
    const isPrefix = text.endsWith('*');
    const item = { text, isPrefix, isExact: isPrefix || quoted !== undefined };
    const isOr = all === 'OR' && clauses.length > 0;
    if (minus) excluded.push(item);
    else if (joins) clauses[clauses.length - 1].push(item);
    else if (!isOr) clauses.push([item]);
    joins = isOr;
  }
  return { clauses, excluded };
}
