import type { SuffixArray } from '@weblode/suffix-array';
import { IntList } from './int-list.js';
import type { Contexts } from './tables.js';

/** A pattern with ids in place of its tags and words. */
export interface IdPattern {
  readonly tags: readonly number[];
  readonly phrases: readonly (readonly number[])[];
}

/** The arrays behind an index. Nothing here depends on labels, so searches share it. */
export interface IndexedText {
  /** Word ids, with a separator after each segment. An offset in this array is a *position*. */
  readonly words: Int32Array;
  readonly suffixes: SuffixArray<Int32Array>;
  /** By position. */
  readonly segmentAt: Int32Array;
  /** By segment, with the length of `words` at the end. */
  readonly segmentStarts: Int32Array;
  /** By segment. */
  readonly contextOf: Int32Array;
  /** By segment. */
  readonly documentOf: Int32Array;
  readonly documentCount: number;
  readonly contexts: Contexts;
  /** By the unit that is counted. Each is made on first use. */
  readonly places: { document?: Places; segment?: Places };
}

/**
 * A *place* is a unit together with a context: all that counting needs to know about a position.
 * A match carries its place along, since looking it up by position would miss the cache each time.
 */
export interface Places {
  /** By segment. */
  readonly segmentPlaces: Int32Array;
  /** By place, ascending. */
  readonly unitOf: Int32Array;
  /** By place. */
  readonly contextOf: Int32Array;
}

export function placesOf(text: IndexedText, unit: keyof IndexedText['places']): Places {
  text.places[unit] ??= (unit === 'segment' ? segmentPlaces : documentPlaces)(text);
  return text.places[unit];
}

function segmentPlaces({ contextOf }: IndexedText): Places {
  const segments = contextOf.map((_, segment) => segment);
  return { segmentPlaces: segments, unitOf: segments, contextOf };
}

/** A document has few contexts, so these tables are far smaller than those by segment. */
function documentPlaces({ documentOf, contextOf, contexts }: IndexedText): Places {
  const segmentPlaces = new Int32Array(contextOf.length);
  const latestPlace = new Int32Array(contexts.tags.length).fill(-1);
  const units = new IntList();
  const placeContexts = new IntList();
  for (let segment = 0; segment < contextOf.length; segment++) {
    const context = contextOf[segment];
    if (latestPlace[context] < 0 || units.items[latestPlace[context]] !== documentOf[segment]) {
      latestPlace[context] = units.length;
      units.push(documentOf[segment]);
      placeContexts.push(context);
    }
    segmentPlaces[segment] = latestPlace[context];
  }
  return { segmentPlaces, unitOf: units.toArray(), contextOf: placeContexts.toArray() };
}
