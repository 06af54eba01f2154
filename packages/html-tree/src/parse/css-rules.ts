export interface Rule {
  /** Only those such as `.a` and `span.a`. */
  readonly selectors: readonly string[];
  readonly declarations: string;
}

/** Escapes, strings and comments, and what hides a sheet from old browsers or from XML. */
const NO_SYNTAX = /\\.|"[^"\n]*"?|'[^'\n]*'?|\/\*.*?(?:\*\/|$)|<!--|-->|<!\[CDATA\[|\]\]>/gs;
const SIMPLE_SELECTOR = /^(?:[a-z][a-z\d]*)?\.[-\w\u00a1-\uffff]+$/i;

/** The rules of a style sheet that name a class, outside its at-rules. Takes linear time. */
export function rulesOf(sheet: string): Rule[] {
  const css = sheet.replace(NO_SYNTAX, (token) =>
    /^["'\\]/.test(token) ? token.replace(/[{};]/g, '') : ' ',
  );
  const rules: Rule[] = [];
  let [depth, from] = [0, 0];
  let selectors: string[] = [];
  for (const { 0: brace, index } of css.matchAll(/[{}]/g)) {
    const before = css.slice(from, index);
    from = index + 1;
    if (brace === '{' && depth++ === 0) selectors = simpleSelectorsIn(before);
    else {
      if (selectors.length > 0) rules.push({ selectors, declarations: before });
      selectors = [];
      if (brace === '}' && depth > 0) depth--;
    }
  }
  return rules;
}

/** A statement such as `@import`, or the end of a comment, may come before the list. */
function simpleSelectorsIn(prelude: string): string[] {
  const list = prelude.split(/;|\*\//).at(-1) ?? '';
  if (/[@(]/.test(list)) return [];
  return list
    .split(',')
    .map((selector) => selector.trim().replace(/^\w+/, (name) => name.toLowerCase()))
    .filter((selector) => SIMPLE_SELECTOR.test(selector));
}
