// For examples that do not say which page they are from.
import { isAboutItsPage } from './learn.js';
import { sortedBy } from './lists.js';
import { isPart, nearestTexts } from './locate.js';
import { locateTyped } from './same-value.js';
import { scopeOf } from './scope.js';
import { type Page, type Row, valuesIn } from './scraper.js';
import { fold, keyOf } from './text.js';

/** How many of each row's values a text has. It is quick, for choosing the pages to look at closely. */
export function countValues(text: string, rows: readonly Row[]): number[] {
  const folded = fold(text);
  return rows.map(
    (row) =>
      Object.values(row)
        .flatMap(valuesIn)
        .filter((value) => folded.includes(keyOf(value))).length,
  );
}

/** The page that has most of a row's values. A page about them comes before one that lists them. */
export function likeliestPage(
  row: Row,
  pages: readonly Page[],
): { page: Page; hasAll: boolean; rating: number } | undefined {
  const rated = pages.map((page) => {
    const values = Object.values(row)
      .flatMap(valuesIn)
      .map((value) => locateTyped(scopeOf(page), value));
    const found = values.filter((spots) => spots.length > 0).length;
    const whole =
      values.filter((spots) => spots.some((spot) => !isPart(spot))).length / (values.length + 1);
    const isOwn = isAboutItsPage({ page, fields: new Map([['', values]]) });
    // A page with none of the values is rated by its nearest text, for the error to show.
    const [first = ''] = Object.values(row).flatMap(valuesIn);
    const rating =
      found > 0
        ? found * 2 + Number(isOwn) + whole
        : (nearestTexts(page.tree, first, 1)[0]?.likeness ?? 0);
    return { page, hasAll: found === values.length, rating };
  });
  return sortedBy(rated, ({ rating }) => -rating)[0];
}
