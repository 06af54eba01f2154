import type { ElementNode } from './tree.js';
/** Makes a set from names with white space between, which reads better than a long array. */
export function setOf(names: string): ReadonlySet<string> {
  return new Set(names.split(/\s+/));
}

const BLOCKS = setOf(`address article aside blockquote body caption center dd details dialog dir div
  dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li
  listing main menu nav ol optgroup option p plaintext pre search section summary table tbody td
  textarea tfoot th thead title tr ul xmp`);

const NEVER_SHOWN = setOf(
  'datalist desc head iframe noembed noframes noscript rp script style template title',
);

const PREFORMATTED = setOf('listing plaintext pre textarea xmp');

const HIDING_STYLE = /(?:^|;)\s*display\s*:\s*none/i;
/** React sends the slow parts of a page last and hidden, for a script to move into place. */
const STREAMED_PART = /^S:[\da-f]+$/;

/** Whether an element of this name stands apart from the text around it, as `p` and `td` do. */
export function isBlock(name: string): boolean {
  return BLOCKS.has(name);
}

/** Whether white space is kept as written in an element of this name. */
export function isPreformatted(name: string): boolean {
  return PREFORMATTED.has(name);
}

/** Whether a browser leaves the element's text out, as far as its own markup tells. */
export function isHidden({ name, attributes }: Pick<ElementNode, 'name' | 'attributes'>): boolean {
  if (NEVER_SHOWN.has(name)) return true;
  const { hidden, style } = attributes;
  if (hidden === undefined && style === undefined) return false;
  // A page that hides all of itself does so only until its scripts have run.
  if (name === 'html' || name === 'body') return false;
  if (STREAMED_PART.test(attributes.id ?? '')) return false;
  return (hidden !== undefined && hidden !== 'until-found') || HIDING_STYLE.test(style ?? '');
}

export function isCell(name: string): boolean {
  return name === 'td' || name === 'th';
}

// A lone space is left unmatched, so that ordinary prose is returned without being copied.
const UNTIDY_SPACE = /[\t\n\f\r][\t\n\f\r ]*| [\t\n\f\r ]+/g;

/** Replaces each run of HTML's white space with one space. No-break spaces stay. */
export function collapseSpace(text: string): string {
  return text.replace(UNTIDY_SPACE, ' ');
}

export function isSpace(code: number): boolean {
  return code === 32 || code === 10 || code === 9 || code === 13 || code === 12;
}
