/** What stands between spaces or in quotes. */
export interface QueryItem {
  readonly text: string;
  /** A phrase in quotes, or a prefix, which ends in `*`. */
  readonly isExact: boolean;
}

/** Two dashes start an option's name, not an exclusion. */
const ITEM = /(-(?!-))?(?:["“”„]([^"“”]*)["“”]|(\S+))/g;

/**
 * Cuts a search into words, `"quoted phrases"`, `prefixes*` and `-exclusions`. Each clause is one
 * item, or several that `OR` joins. An item is left out if `hasWord` finds nothing to look for.
 */
export function splitQuery(
  query: string,
  hasWord = (text: string): boolean => /[\p{L}\p{N}]/u.test(text),
): { clauses: QueryItem[][]; excluded: QueryItem[] } {
  const written = [...query.matchAll(ITEM)].flatMap(([all, minus, quoted, bare]) => {
    const item = { text: quoted ?? bare, isExact: quoted !== undefined || bare.endsWith('*') };
    return hasWord(item.text) ? { item, minus, isOr: all === 'OR' } : [];
  });
  const clauses: QueryItem[][] = [];
  for (let i = 0; i < written.length; i++) {
    const isBetween = [written[i - 1], written[i + 1]].every((side) => side && !side.minus);
    if (written[i].isOr && isBetween) clauses[clauses.length - 1].push(written[++i].item);
    else if (!written[i].minus) clauses.push([written[i].item]);
  }
  return { clauses, excluded: written.flatMap(({ item, minus }) => (minus ? item : [])) };
}
