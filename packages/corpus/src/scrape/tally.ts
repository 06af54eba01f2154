import type { CheckedPage, Doubt, Row, Scraper } from '@weblode/scrape';
import { describeRules, fieldNames } from '@weblode/scrape';

export interface FieldSummary {
  name: string;
  /** Its rules, in a few words. */
  rules: string;
  /** How many pages have it, and how many rows. */
  pages: number;
  rows: number;
  /** How many values are doubtful, and the first few. */
  doubtful: number;
  doubts: (Omit<Doubt, 'field'> & { id: string })[];
  /** Why the column cannot be trusted, if it cannot. */
  failure: string | null;
}

interface Counts extends FieldSummary {
  broken: number;
  firstBroken?: string;
  readonly lacking: string[];
}

const DOUBTS_SHOWN = 5;
const NEARLY_ALL = 0.9;

/** Counts what a run finds, in bounded memory. */
export class Tally {
  pages = 0;
  rows = 0;
  readonly #fields = new Map<string, Counts>();
  readonly #failing: ReadonlySet<string>;

  constructor(scraper: Scraper, failing: ReadonlySet<string>) {
    this.#failing = failing;
    for (const name of fieldNames(scraper)) {
      const layout = scraper.layouts.find(({ fields }) => Object.hasOwn(fields, name));
      const rules = describeRules(layout?.fields[name].rules ?? []);
      const nothing = { pages: 0, rows: 0, doubtful: 0, doubts: [], failure: null };
      this.#fields.set(name, { name, rules, ...nothing, broken: 0, lacking: [] });
    }
  }

  /** Returns whether the page can be trusted, and so be remembered as it now is. */
  add(id: string, { rows, troubles, doubts }: CheckedPage, known: readonly Row[]): boolean {
    this.pages += Number(rows.length > 0);
    this.rows += rows.length;
    let isSound = rows.length > 0;
    for (const [name, counts] of this.#fields) {
      const having = rows.filter((row) => row[name] !== null).length;
      counts.rows += having;
      counts.pages += Number(having > 0);
      const trouble = troubles.get(name);
      if (trouble === 'broken' || (trouble === 'lost' && this.#failing.has(name))) {
        counts.broken++;
        counts.firstBroken ??= id;
        isSound = false;
      } else if (trouble === 'lost') {
        const [old] = known.flatMap((row) => row[name] ?? []);
        this.#doubt(id, { field: name, value: null, reason: `was "${old}"` });
      } else if (having < rows.length && counts.lacking.length < DOUBTS_SHOWN)
        counts.lacking.push(id);
    }
    for (const doubt of doubts) this.#doubt(id, doubt);
    return isSound;
  }

  #doubt(id: string, { field, value, reason }: Doubt): void {
    const counts = this.#fields.get(field) as Counts;
    if (counts.doubtful++ < DOUBTS_SHOWN) counts.doubts.push({ id, value, reason });
  }

  get fields(): FieldSummary[] {
    return Array.from(this.#fields.values(), ({ broken, firstBroken, lacking, ...field }) => {
      const unusual =
        field.rows >= this.rows * NEARLY_ALL
          ? lacking.map((id) => ({ id, value: null, reason: 'though nearly all have one' }))
          : [];
      const failure =
        broken > 0
          ? `Cannot mend ${field.name}: it is no longer found on ${broken} of the pages, such as ${firstBroken}. Teach it again with a new example, or accept the loss.`
          : field.rows === 0 && this.rows > 0
            ? `No page has a value for ${field.name}.`
            : null;
      return {
        ...field,
        doubtful: field.doubtful + unusual.length,
        doubts: [...field.doubts, ...unusual].slice(0, DOUBTS_SHOWN),
        failure,
      };
    });
  }
}
