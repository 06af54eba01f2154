import type { Status } from '../api/types.js';
import { languageName } from './format.js';

/** A set of documents that the corpus has. */
export interface Facet {
  name: string;
  /** Such as `lang:en`. */
  selector: string;
  count: number;
}

const TALLIES = {
  label: 'labels',
  category: 'categories',
  lang: 'languages',
  mime: 'formats',
} as const;

export type FacetKind = keyof typeof TALLIES;

export function isFacetKind(kind: string): kind is FacetKind {
  return Object.hasOwn(TALLIES, kind);
}

export function facetsOf(status: Status, kind: FacetKind): Facet[] {
  return status[TALLIES[kind]].flatMap(({ value, count }) => {
    if (value === null) return [];
    const name = kind === 'lang' ? languageName(value) : value;
    return { name, selector: `${kind}:${value}`, count };
  });
}

export function splitSelector(selector: string): { kind: string; value: string } {
  const [, kind = '', value = ''] = /^(\w+):(.*)$/s.exec(selector) ?? [];
  return { kind, value };
}
