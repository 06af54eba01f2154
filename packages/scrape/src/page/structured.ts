import { structuredData, type Tree } from '@weblode/html-tree';
import type { Row } from '../scraper.js';
import { cached } from './lists.js';
import { perTree } from './nodes.js';

const DEEPEST = 12;

/** A page's structured data, by paths such as `Product.offers.price` and `og:title`. */
export const dataOf = perTree((tree): Map<string, string[]> => {
  const { jsonLd, microdata, openGraph } = structuredData(tree);
  const data = new Map<string, string[]>();
  for (const items of [jsonLd, microdata]) {
    const found = new Map<string, string[]>();
    const add = (path: string, value: unknown, depth: number): void => {
      if (value === null || value === '' || depth > DEEPEST) return;
      if (typeof value !== 'object') cached(found, path, () => []).push(String(value).trim());
      else {
        for (const [key, inner] of Object.entries(value)) {
          if (key === '@type' || key === '@context') continue;
          add(Array.isArray(value) || key === '@value' ? path : `${path}.${key}`, inner, depth + 1);
        }
      }
    };
    for (const item of items) {
      const [type] = [item['@type']].flat();
      add(typeof type === 'string' ? type.replace(/.*[/#]/, '') : 'Thing', item, 0);
    }
    // Many pages say the same in both forms.
    for (const [path, values] of found) {
      const earlier = new Set(data.get(path));
      data.set(path, [...(data.get(path) ?? []), ...values.filter((value) => !earlier.has(value))]);
    }
  }
  return new Map([...data, ...Object.entries(openGraph)]);
});

/** JSON-LD, microdata and Open Graph as one row, with fields such as `Product.offers.price`. */
export function structuredFields(tree: Tree): Row {
  return Object.fromEntries(
    Array.from(dataOf(tree), ([path, values]) => [path, values.length > 1 ? values : values[0]]),
  );
}
