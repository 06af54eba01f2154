export interface Group {
  /** A label, or the part of the ids that tells a section from the others, such as `birds/` or `sql-`. */
  name: string;
  /** Picks the group's documents in any other call. */
  selector: string;
  ids: string[];
}

const MIN_DOCUMENTS = 3;
/** A folder with this share of the documents is the site itself, not a section of it. */
const NEARLY_ALL = 0.9;

const FOLDER = /^[^/\\?]*[/\\]/;
const LEADING_WORD = /^(?:\p{Lu}{2,}|\p{Lu}?\p{Ll}{2,})(?:[-_]|(?=[\p{L}\p{N}]))/u;

/**
 * Splits ids at the first path segment in which they differ, largest section first. Many sites keep
 * all pages in one folder; there, the word that the names start with serves instead.
 */
export function sectionsOf(ids: readonly string[]): Group[] {
  const base = commonFolder(ids);
  const folders = groupBy(ids, base, (rest) => FOLDER.exec(rest)?.[0]);
  if (folders[0]?.ids.length >= NEARLY_ALL * ids.length) return sectionsOf(folders[0].ids);
  const loose = ids.filter((id) => !FOLDER.test(id.slice(base.length)));
  if (loose.length <= ids.length / 2) return folders;
  // A section is only useful if its selector picks it out, and nothing else.
  const words = groupBy(loose, base, leadingWord).filter(({ name, ids: { length } }) => {
    return length < ids.length && ids.filter((id) => id.startsWith(base + name)).length === length;
  });
  return largestFirst([...folders, ...words]);
}

function commonFolder(ids: readonly string[]): string {
  let common = ids[0] ?? '';
  for (const id of ids) while (!id.startsWith(common)) common = common.slice(0, -1);
  return /^[^?]*[/\\]/.exec(common)?.[0] ?? '';
}

function leadingWord(name: string): string | undefined {
  const [word] = LEADING_WORD.exec(name) ?? [];
  // Backtracking can cut a plain word short, as `inde` from `index`.
  const isCut = word && /\p{Ll}$/u.test(word) && /^\p{Ll}/u.test(name.slice(word.length));
  return isCut ? undefined : word;
}

function groupBy(
  ids: readonly string[],
  base: string,
  nameOf: (rest: string) => string | undefined,
): Group[] {
  const sections = new Map<string, Group>();
  for (const id of ids) {
    const name = nameOf(id.slice(base.length));
    if (name === undefined) continue;
    const section = sections.get(name) ?? { name, selector: `url:${base}${name}*`, ids: [] };
    sections.set(name, section);
    section.ids.push(id);
  }
  return largestFirst([...sections.values()].filter((it) => it.ids.length >= MIN_DOCUMENTS));
}

function largestFirst(sections: Group[]): Group[] {
  return sections.sort((a, b) => b.ids.length - a.ids.length || (a.name < b.name ? -1 : 1));
}

/** By label if the labels tell any documents apart, else by section. Largest first. */
export function groupDocuments(documents: readonly { id: string; label: string | null }[]): {
  by: 'label' | 'section';
  groups: Group[];
} {
  const labelled = new Map<string, string[]>();
  for (const { id, label } of documents) {
    if (label === null) continue;
    const ids = labelled.get(label) ?? [];
    labelled.set(label, ids);
    ids.push(id);
  }
  const labels = Array.from(labelled, ([name, ids]) => ({ name, ids, selector: `label:${name}` }))
    .filter(({ ids }) => ids.length < documents.length)
    .sort((a, b) => b.ids.length - a.ids.length);
  if (labels.length > 0) return { by: 'label', groups: labels };
  return { by: 'section', groups: sectionsOf(documents.map(({ id }) => id)) };
}
