import type { Contexts } from './contexts.js';
import { IntList } from './int-list.js';

/** The parts of an indexed text that its places are made from. */
interface SegmentedText {
  readonly documentOf: Int32Array;
  readonly contextOf: Int32Array;
  readonly contexts: Contexts;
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

export function segmentPlaces({ contextOf }: SegmentedText): Places {
  const segments = contextOf.map((_, segment) => segment);
  return { segmentPlaces: segments, unitOf: segments, contextOf };
}

/** A document has few contexts, so these tables are far smaller than those by segment. */
export function documentPlaces({ documentOf, contextOf, contexts }: SegmentedText): Places {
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
