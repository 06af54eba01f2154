import { isElement, isHidden, type Tree } from '@weblode/html-tree';

/** For each node by id, its words and how many of them the reference text has from there. */
export interface Labels {
  words: Uint32Array;
  matched: Uint32Array;
}

export const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

const SHORTEST_RUN = 3;
const MOST_PLACES = 30;
const NODES_SEARCHED = 40;

/**
 * Finds where on the page each word of the reference comes from. Longer runs claim their words
 * first (greedy string tiling; Wise, 1993), so a heading wins over its copy in a menu.
 */
export function labelNodes(tree: Tree, reference: string): Labels {
  const words = new Uint32Array(tree.nodes.length);
  const page: string[] = [];
  const owners: number[] = [];
  for (let id = 1; id < tree.nodes.length; id++) {
    const node = tree.nodes[id];
    if (isElement(node)) {
      if (isHidden(node)) id = node.end - 1;
      continue;
    }
    for (const word of wordsOf(node.text)) {
      page.push(word);
      owners.push(id);
      words[id]++;
    }
  }
  const wanted = wordsOf(reference);
  const sources = new Int32Array(wanted.length).fill(-1);
  const claimed = new Uint8Array(page.length);
  const claim = (at: number, from: number, length: number): void => {
    for (let i = 0; i < length; i++) sources[at + i] = from + i;
    claimed.fill(1, from, from + length);
  };
  for (const { at, from, length } of sharedRuns(wanted, page)) {
    for (let start = 0, i = 0; i <= length; i++) {
      if (i < length && sources[at + i] === -1 && !claimed[from + i]) continue;
      if (i - start >= SHORTEST_RUN) claim(at + start, from + start, i - start);
      start = i + 1;
    }
  }

  // What is left is short, such as a name or a price: a whole node close to the last match.
  for (let at = 0, last = sources.find((source) => source >= 0) ?? 0; at < wanted.length; at++) {
    if (sources[at] === -1) {
      const fits = (from: number): boolean =>
        owners[from] !== owners[from - 1] &&
        !claimed[from] &&
        page
          .slice(from, from + words[owners[from]])
          .every((word, i) => word === wanted[at + i] && sources[at + i] === -1);
      const from = nearest(last, owners, fits);
      if (from !== undefined) claim(at, from, words[owners[from]]);
    }
    if (sources[at] !== -1) last = sources[at];
  }
  const matched = new Uint32Array(tree.nodes.length);
  for (const [place, owner] of owners.entries()) matched[owner] += claimed[place];
  return { words, matched };
}

/** Looks ahead first, then behind. */
function nearest(
  start: number,
  owners: readonly number[],
  fits: (place: number) => boolean,
): number | undefined {
  for (const step of [1, -1]) {
    for (let at = start, left = NODES_SEARCHED; at in owners && left > 0; at += step) {
      if (owners[at] === owners[at - 1]) continue;
      if (fits(at)) return at;
      left--;
    }
  }
  return undefined;
}

/** The maximal runs of words that both have, longest first. */
function sharedRuns(
  wanted: readonly string[],
  page: readonly string[],
): { at: number; from: number; length: number }[] {
  const keyAt = (words: readonly string[], at: number): string =>
    words.slice(at, at + SHORTEST_RUN).join(' ');
  const places = new Map<string, number[]>();
  for (let at = 0; at + SHORTEST_RUN <= wanted.length; at++) {
    const key = keyAt(wanted, at);
    const known = places.get(key);
    if (!known) places.set(key, [at]);
    else if (known.length < MOST_PLACES) known.push(at);
  }
  const runs = [];
  for (let from = 0; from < page.length; from++) {
    for (const at of places.get(keyAt(page, from)) ?? []) {
      if (at > 0 && wanted[at - 1] === page[from - 1]) continue;
      let length = SHORTEST_RUN;
      while (at + length < wanted.length && wanted[at + length] === page[from + length]) length++;
      runs.push({ at, from, length });
    }
  }
  return runs.sort((a, b) => b.length - a.length);
}
