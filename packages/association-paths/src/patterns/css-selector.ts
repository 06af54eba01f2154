import type { Pattern } from '@weblode/word-patterns';

const MOST_ALTERNATIVES = 64;

/**
 * The CSS selector for the elements inside which a pattern's tags hold, or null if it has no tags.
 *
 * A class may be on the element named before it or on one below, so each doubles the alternatives.
 * Classes that would take them past 64 are left out, which selects more, never less.
 *
 * @example cssSelectorOf(parsePattern('li .price # usd')); // => 'li.price, li .price'
 */
export function cssSelectorOf({ tags }: Pattern): string | null {
  if (tags.length === 0) return null;
  const [first, ...rest] = tags;
  let selectors = [stepOf(first)];
  for (const tag of rest) {
    const step = stepOf(tag);
    if (!tag.startsWith('.')) selectors = selectors.map((selector) => `${selector} ${step}`);
    else if (selectors.length < MOST_ALTERNATIVES) {
      selectors = selectors.flatMap((selector) => [selector + step, `${selector} ${step}`]);
    }
  }
  return selectors.join(', ');
}

function stepOf(tag: string): string {
  return tag.startsWith('.') ? `.${escapeName(tag.slice(1))}` : escapeName(tag);
}

/** CSSOM, "serialize an identifier". */
function escapeName(name: string): string {
  if (name === '-') return '\\-';
  return name.replace(/(?<=^-?)\d|[^\w\u0080-\uffff-]/g, (character) =>
    /[\d\p{Cc}]/u.test(character) ? `\\${character.charCodeAt(0).toString(16)} ` : `\\${character}`,
  );
}
