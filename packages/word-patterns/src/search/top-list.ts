import type { IdPattern } from '../indexing/indexed-text.js';

export interface Candidate {
  readonly pattern: IdPattern;
  readonly score: number;
  /** Words plus tags. */
  readonly size: number;
  readonly phraseCount: number;
  readonly tagCount: number;
  readonly text: string;
}

/** The total order of results: negative when `a` comes first. */
function compare(a: Candidate, b: Candidate): number {
  return (
    b.score - a.score ||
    a.size - b.size ||
    a.phraseCount - b.phraseCount ||
    a.tagCount - b.tagCount ||
    (a.text < b.text ? -1 : Number(a.text > b.text))
  );
}

/** The best candidates so far, in a binary heap with the worst on top. */
export class TopList {
  private readonly capacity: number;
  private readonly heap: Candidate[] = [];

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /** Undefined until the list is full. */
  get worst(): Candidate | undefined {
    return this.heap.length < this.capacity ? undefined : this.heap[0];
  }

  /** The least score with which a pattern of this size or more could enter. A tie may do. */
  floorFor(size: number): number {
    const { worst } = this;
    if (!worst) return 1;
    return size > worst.size ? worst.score + 1 : worst.score;
  }

  wouldTake(candidate: Candidate): boolean {
    return this.heap.length < this.capacity || compare(candidate, this.heap[0]) < 0;
  }

  /** Adds a candidate for which `wouldTake` holds. */
  add(candidate: Candidate): void {
    if (this.heap.length < this.capacity) this.append(candidate);
    else this.replaceWorst(candidate);
  }

  sorted(): Candidate[] {
    return this.heap.toSorted(compare);
  }

  private append(candidate: Candidate): void {
    const { heap } = this;
    let at = heap.length;
    for (; at > 0 && compare(candidate, heap[(at - 1) >> 1]) > 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = candidate;
  }

  private replaceWorst(candidate: Candidate): void {
    const { heap } = this;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && compare(heap[child + 1], heap[child]) > 0) child++;
      if (compare(heap[child], candidate) <= 0) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = candidate;
  }
}
