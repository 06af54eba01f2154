import { UsageError } from './failure.js';
import { custom, flag, type Option, where } from './options.js';

/** A whole number, or `inf` for no limit. */
export function limit(placeholder: string, help: string, min: number): Option<number | undefined> {
  return custom(placeholder, help, (given) => {
    if (/^inf(?:inity)?$/i.test(given)) return Infinity;
    if (/^\d+(?:e\d+)?$/.test(given) && Number(given) >= min) return Number(given);
    throw new UsageError(`Expected a whole number, ${min} or more, or inf.`);
  });
}

export function list(placeholder: string, help: string): Option<string[] | undefined> {
  return custom(placeholder, help, (given) =>
    given.split(',').flatMap((item) => item.trim() || []),
  );
}

/** The flags that decide what a pattern matches, which `mine` and `filter` must agree on. */
export const matching = {
  where,
  gap: limit('k', 'The most words between two phrases, or inf (default: 10)', 0),
  classes: flag('Put class names in tag paths, as in .price'),
  blocks: flag('Let phrases run across inline tags such as b and a'),
  hideTemplates: flag('Leave out texts that recur on a tenth of the pages, such as menus'),
};
