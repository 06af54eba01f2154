import { mix } from '../hashing.js';
import { instantiateKernel } from '../kernel.js';
import { countAgreements } from '../sketches/sketch.js';
import type { Plan } from './plan.js';

export interface SlotMatch {
  readonly slot: number;
  readonly similarity: number;
}

/**
 * `candidates` equal the query on a band, and at the plan's `leastAgreements` positions. `all` are
 * those that equal it at any position.
 */
export type Among = 'candidates' | 'all';

/** So that every address is a positive 32-bit integer. */
const MOST_BYTES = 2 ** 31 - 2 ** 16;

/** Holds copies of sketches in consecutive slots. Searches append to `matches`, in no set order. */
export interface Shelf {
  readonly firstSlot: number;
  /** Returns false if the shelf is full. */
  add(minima: Uint32Array): boolean;
  /** A copy. */
  minimaAt(slot: number): Uint32Array;
  find(minima: Uint32Array, among: Among, matches: SlotMatch[]): void;
}

/** What `assembly/shelf.ts` must equal. It serves small indexes, and all where the kernel cannot run. */
export function createPlainShelf({ bands, rows, leastAgreements }: Plan, firstSlot: number): Shelf {
  const sketches: Uint32Array[] = [];
  /** For each band, the places in `sketches` by the band's hash. */
  const tables = Array.from({ length: bands }, () => new Map<number, number[]>());

  function hashBand(minima: Uint32Array, band: number): number {
    let hash = 0;
    for (let i = band * rows; i < (band + 1) * rows; i++) hash = mix(hash ^ minima[i]);
    return hash;
  }

  return {
    firstSlot,
    add(minima) {
      const place = sketches.push(new Uint32Array(minima)) - 1;
      for (const [band, places] of tables.entries()) {
        const hash = hashBand(minima, band);
        if (!places.get(hash)?.push(place)) places.set(hash, [place]);
      }
      return true;
    },
    minimaAt: (slot) => sketches[slot - firstSlot].slice(),
    find(minima, among, matches) {
      const sharing = (places: Map<number, number[]>, band: number): number[] =>
        places.get(hashBand(minima, band)) ?? [];
      const [places, least] =
        among === 'all'
          ? [sketches.keys(), 1]
          : [new Set(tables.flatMap(sharing)), leastAgreements];
      for (const place of places) {
        const count = countAgreements(minima, sketches[place]);
        if (count >= least)
          matches.push({ slot: firstSlot + place, similarity: count / minima.length });
      }
    },
  };
}

/** A shelf in a kernel's memory, or null if there can be none. It has room for at least 256 sketches. */
export function createKernelShelf(
  plan: Plan,
  firstSlot: number,
  mostBytes = MOST_BYTES,
): Shelf | null {
  const { hashes, bands, rows, leastAgreements } = plan;
  const kernel = instantiateKernel(0);
  if (!kernel?.openShelf(hashes, bands, rows, mostBytes)) return null;
  // A view of the kernel's memory, which becomes empty when that grows. The query lies at its start.
  let words = new Uint32Array(kernel.memory.buffer);
  let matchesAt = kernel.matchesAt() >> 2;
  return {
    firstSlot,
    add(minima) {
      words.set(minima);
      const isAdded = kernel.addSketch() === 1;
      if (words.length > 0) return isAdded;
      words = new Uint32Array(kernel.memory.buffer);
      matchesAt = kernel.matchesAt() >> 2;
      return isAdded;
    },
    minimaAt(slot) {
      const start = kernel.recordAt(slot - firstSlot) / 4;
      return words.slice(start, start + hashes);
    },
    find(minima, among, matches) {
      words.set(minima);
      const count =
        among === 'all' ? kernel.findAgreeing(1) : kernel.findCandidates(leastAgreements);
      const found = words;
      for (let at = matchesAt, end = at + 2 * count; at < end; at += 2) {
        matches.push({ slot: firstSlot + found[at], similarity: found[at + 1] / hashes });
      }
    },
  };
}
