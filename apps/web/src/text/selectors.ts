import type { Status } from '../api/request.js';
import { formatName, languageName } from './format.js';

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

export type Facets = Pick<Status, (typeof TALLIES)[FacetKind]>;

export function isFacetKind(kind: string): kind is FacetKind {
  return Object.hasOwn(TALLIES, kind);
}

export function facetsOf(tallies: Facets, kind: FacetKind): Facet[] {
  return tallies[TALLIES[kind]].flatMap(({ value, count }) => {
    if (value === null && kind !== 'lang') return [];
    const selector = `${kind}:${value ?? 'unknown'}`;
    return { name: nameOfFacet(selector), selector, count };
  });
}

export function namesOf(tallies: Facets, kind: FacetKind): string[] {
  return facetsOf(tallies, kind).map(({ name }) => name);
}

/** Such as `English` for `lang:en`. */
export function nameOfFacet(selector: string): string {
  const { kind, value } = splitSelector(selector);
  if (kind === 'lang') return value.split(',').map(languageName).join(' or ');
  return kind === 'mime' && !value.includes('*') ? formatName(value) : value;
}

/** How many stored documents are no longer on their site or in their folder. */
export function countGone({ conditions }: Status): number {
  return conditions.find(({ value }) => value === 'gone')?.count ?? 0;
}

export function splitSelector(selector: string): { kind: string; value: string } {
  const [, kind = '', value = ''] = /^(\w+):(.*)$/s.exec(selector) ?? [];
  return { kind, value };
}
