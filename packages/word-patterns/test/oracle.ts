// The definitions written slowly. This file imports nothing from the miner.

export interface OracleDocument {
  segments: { words: string[]; context: string[] }[];
  positive: boolean | null;
  weight: number;
}

export interface OracleOptions {
  top: number;
  phrases: number;
  words: number;
  gap: number;
  tags: number;
  measure: 'entropy' | 'gini' | 'agreement';
  productive: boolean;
  margin: number;
  unit: 'document' | 'segment';
  stop: string[];
  hidden: string[];
}

interface Shape {
  tags: string[];
  phrases: string[][];
}

const textOf = ({ tags, phrases }: Shape) =>
  (tags.length ? `${tags.join(' ')} # ` : '') + phrases.map((p) => p.join(' ')).join(' ~ ');

function subsequences(path: string[], most: number): string[][] {
  if (path.length === 0 || most === 0) return [[]];
  const [first, ...rest] = path;
  return [...subsequences(rest, most), ...subsequences(rest, most - 1).map((s) => [first, ...s])];
}

function* placements(words: string[], o: OracleOptions, from = 0, placed: string[][] = []) {
  if (placed.length > 0) yield placed;
  if (placed.length === o.phrases) return;
  const latest = placed.length === 0 ? words.length : from + o.gap;
  for (let start = from; start <= latest && start < words.length; start++) {
    for (let end = start + 1; end <= words.length && end - start <= o.words; end++) {
      if (o.hidden.includes(words[end - 1])) break;
      yield* placements(words, o, end, [...placed, words.slice(start, end)]);
    }
  }
}

function scoreOf(measure: string, P: number, Q: number, p: number, q: number) {
  if (p * Q <= q * P) return 0;
  if (measure === 'agreement') return Math.round(1e9 * (Math.max(0, p - q) / (P + Q)));
  const f = (x: number) => (x === 0 ? 0 : x * Math.log2(x));
  const E = (a: number, b: number) =>
    measure === 'entropy' ? f(a + b) - f(a) - f(b) : a + b === 0 ? 0 : (2 * a * b) / (a + b);
  return Math.round(1e9 * ((E(P, Q) - E(p, q) - E(P - p, Q - q)) / (P + Q)));
}

function stepsFrom({ tags, phrases }: Shape, longest: number): Shape[] {
  const steps = tags.map((_, i) => ({ tags: tags.filter((_, j) => j !== i), phrases }));
  phrases.forEach((phrase, i) => {
    const before = phrases.slice(0, i);
    for (const trimmed of [phrase.slice(1), phrase.slice(0, -1)]) {
      const rest = [...before, trimmed, ...phrases.slice(i + 1)].filter((p) => p.length > 0);
      if (rest.length > 0) steps.push({ tags, phrases: rest });
    }
    if (i + 1 < phrases.length && phrase.length + phrases[i + 1].length <= longest) {
      steps.push({
        tags,
        phrases: [...before, phrase.concat(phrases[i + 1]), ...phrases.slice(i + 2)],
      });
    }
  });
  return steps;
}

/** Every pattern that matches somewhere, with the units that it matches. */
export function listPatterns(documents: OracleDocument[], o: OracleOptions) {
  const labelled = documents.filter(({ positive }) => positive !== null);
  const units =
    o.unit === 'document'
      ? labelled
      : labelled.flatMap((d) => d.segments.map((segment) => ({ ...d, segments: [segment] })));
  const found = new Map<string, Shape & { units: Set<OracleDocument> }>();
  for (const unit of units) {
    for (const { words, context } of unit.segments) {
      const tagChoices = subsequences(context, o.tags);
      for (const phrases of placements(words, o)) {
        for (const tags of tagChoices) {
          const text = textOf({ tags, phrases });
          if (!found.has(text)) found.set(text, { tags, phrases, units: new Set() });
          found.get(text)?.units.add(unit);
        }
      }
    }
  }
  return { units, found };
}

/** The expected rows, or null if a side has no weight. */
export function mineSlowly(documents: OracleDocument[], o: OracleOptions) {
  const { units, found } = listPatterns(documents, o);
  const on = (side: boolean, some: Iterable<OracleDocument>) =>
    [...some].filter(({ positive }) => positive === side);
  const weigh = (side: boolean, some: Iterable<OracleDocument>) =>
    on(side, some).reduce((sum, { weight }) => sum + weight, 0);
  const [P, Q] = [weigh(true, units), weigh(false, units)];
  if (P === 0 || Q === 0) return null;

  const score = (shape: Shape) => {
    const matched = found.get(textOf(shape))?.units ?? [];
    return scoreOf(o.measure, P, Q, weigh(true, matched), weigh(false, matched));
  };
  const bestParts = new Map<string, number>();
  const bestPart = (shape: Shape): number => {
    const text = textOf(shape);
    if (!bestParts.has(text)) {
      const scores = stepsFrom(shape, o.words).flatMap((part) => [score(part), bestPart(part)]);
      bestParts.set(text, Math.max(0, ...scores));
    }
    return bestParts.get(text) as number;
  };
  const size = ({ tags, phrases }: Shape) => tags.length + phrases.flat().length;

  return [...found]
    .map(([text, shape]) => ({ text, ...shape, score: score(shape) }))
    .filter((row) => row.score > 0)
    .filter((row) =>
      row.phrases.every((p) => !o.stop.includes(p[0]) && !o.stop.includes(p[p.length - 1])),
    )
    .filter((row) => !o.productive || 100 * row.score > (100 + o.margin) * bestPart(row))
    .sort(
      (a, b) =>
        b.score - a.score ||
        size(a) - size(b) ||
        a.phrases.length - b.phrases.length ||
        a.tags.length - b.tags.length ||
        (a.text < b.text ? -1 : 1),
    )
    .slice(0, o.top)
    .map(({ units: matched, ...row }) => ({
      ...row,
      positives: on(true, matched).length,
      negatives: on(false, matched).length,
    }));
}
