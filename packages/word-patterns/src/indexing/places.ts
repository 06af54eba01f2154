import type { Contexts } from './contexts.js';

/** The parts of an indexed text that its places are made from. */
interface SegmentedText {
  readonly segmentAt: Int32Array;
  readonly segmentStarts: Int32Array;
  readonly documentOf: Int32Array;
  readonly contextOf: Int32Array;
  readonly contexts: Contexts;
}

/**
 * A *place* is a unit together with a context: all that counting needs to know about a position.
 * A match carries its place along, since looking it up by position would miss the cache each time.
 */
export interface Places {
  /** By position. */
  readonly placeAt: Int32Array;
  /** By place, ascending. */
  readonly unitOf: Int32Array;
  /** By place. */
  readonly contextOf: Int32Array;
}

export function segmentPlaces({ segmentAt, contextOf }: SegmentedText): Places {
  return { placeAt: segmentAt, unitOf: contextOf.map((_, segment) => segment), contextOf };
}

/** A document has few contexts, so these tables are far smaller than those by segment. */
export function documentPlaces(text: SegmentedText): Places {
  const { segmentStarts, documentOf } = text;
  const placeAt = new Int32Array(text.segmentAt.length);
  const latestPlace = new Int32Array(text.contexts.tags.length).fill(-1);
  const units: number[] = [];
  const contexts: number[] = [];
  text.contextOf.forEach((context, segment) => {
    if (latestPlace[context] < 0 || units[latestPlace[context]] !== documentOf[segment]) {
      latestPlace[context] = units.length;
      units.push(documentOf[segment]);
      contexts.push(context);
    }
    placeAt.fill(latestPlace[context], segmentStarts[segment], segmentStarts[segment + 1]);
  });
  return { placeAt, unitOf: Int32Array.from(units), contextOf: Int32Array.from(contexts) };
}
