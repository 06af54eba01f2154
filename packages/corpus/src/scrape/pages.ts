import type { Page } from '@weblode/scrape';
import type { Corpus, Where } from '../corpus.js';

const NEIGHBOURS = 26;
const STRANGERS = 14;
const LONGEST_PAGE = 1_000_000;

/** Keeps the few items with the highest rank, out of any number. */
export class Best<Item> {
  readonly #kept: { item: Item; rank: number }[] = [];
  readonly #count: number;

  constructor(count: number) {
    this.#count = count;
  }

  offer(item: Item, rank: number): void {
    const place = this.#kept.findLastIndex((kept) => kept.rank >= rank) + 1;
    if (place < this.#count) this.#kept.splice(place, 0, { item, rank });
    this.#kept.length = Math.min(this.#kept.length, this.#count);
  }

  get items(): Item[] {
    return this.#kept.map(({ item }) => item);
  }
}

/** From 0 to 1, and as good as random, but the same at every run. */
export function lotOf({ hash }: { hash: string }): number {
  return (
    (Buffer.from(hash).reduce((sum, byte) => Math.imul(sum ^ byte, 16_777_619), 1) >>> 0) / 2 ** 32
  );
}

/** In the order of `ids`. */
export async function loadPages({ store }: Corpus, ids: readonly string[]): Promise<Page[]> {
  const pages = new Map<string, Page>();
  for await (const page of store.documents.getMany([...new Set(ids)], ['tree']))
    pages.set(page.id, page);
  return [...new Set(ids)].flatMap((id) => pages.get(id) ?? []);
}

/** Unlabelled pages to learn from: some from the folders of the pages `near`, and some from anywhere. */
export async function samplePages(
  corpus: Corpus,
  selection: Where,
  near: readonly string[] = [],
): Promise<Page[]> {
  const neighbours = new Best<string>(NEIGHBOURS);
  const strangers = new Best<string>(near.length > 0 ? STRANGERS : NEIGHBOURS + STRANGERS);
  const stepsOf = (id: string): string[] => id.split(/[/?=_-]/);
  const paths = near.slice(0, 5).map(stepsOf);
  for await (const page of corpus.store.documents.read(selection)) {
    if (page.characters > LONGEST_PAGE || near.includes(page.id)) continue;
    const steps = stepsOf(page.id);
    // Pages that share a last step or two are too few, and too alike, to speak for the template.
    const shared = paths.map((path) => {
      const firstDifference = path.concat('\0').findIndex((step, at) => step !== steps[at]);
      return Math.min(path.length - 1, firstDifference);
    });
    const lot = lotOf(page);
    if (paths.length > 0) neighbours.offer(page.id, Math.max(...shared) + lot);
    strangers.offer(page.id, 1 - lot);
  }
  return loadPages(corpus, [...neighbours.items, ...strangers.items]);
}

/** Groups documents into runs that can be in memory together. */
export async function* inBatches<Doc extends { characters: number }>(
  documents: AsyncIterable<Doc>,
): AsyncGenerator<Doc[]> {
  let batch: Doc[] = [];
  let characters = 0;
  for await (const document of documents) {
    characters += document.characters;
    if (batch.push(document) < 100 && characters < 100_000) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
