import { elementsIn, findWithin, valueOf as textOf } from '../navigation.js';
import { isBlock, setOf } from '../rendering.js';
import { type Attributes, type ElementNode, isElement, type Tree } from '../tree.js';
import { isMonospaced } from './inline-style.js';

const GUTTER =
  /gutter|line-?n(?:o|um)|line[-_]numbers?|blob-num|(?:^|[\s-])ln[ts]?(?:[\s-]|$)|(?:^|\s)(?:nums?|gl)(?:\s|$)/i;
const CODE_CELL = /code|blob|(?:^|[\s-])(?:line|src|source)/i;
const LINE = /(?:^|\s)(?:(?:code|token|cm|ec|view)-)?line(?:\s|$)/;
const NAMED_LANGUAGE =
  /(?:^|\s)(?:lang(?:uage)?-|highlight-(?:source-|text-)?|brush:\s*|(?:sourceCode|hljs|syntaxhighlighter) (?!language-)|src-|mw-highlight-lang-)([\w+#.-]+)/;
const NO_LANGUAGE =
  /^(?:default|none|plain(?:text)?|text|nohighlight|undefined|notranslate|rouge|wrapper|container|lines?|sourcecode)$/;
/** Many highlighters give a language as a bare class, which only its name tells from the others. */
const LANGUAGES =
  setOf(`bash c c++ clojure cpp csharp css dart diff dockerfile elixir erlang go haskell
  html ini java javascript js json jsx julia kotlin latex lisp lua makefile matlab mermaid ocaml perl php
  powershell py python r ruby rust scala scheme sh shell sql swift toml ts tsx typescript xml yaml`);
const BOX_OF_LINES = /(?:^|\s)(?:code(?:-?block)?|fragment|cm-content|view-lines)(?:\s|$)/;
const BOX_OF_ITEMS = /(?:^|\s)dp-highlighter(?:\s|$)/;
const NEAR = 6;
const MAX_WRAPPERS = 4;

/** Whether an element inside code is a line of its own. */
export function isCodeLine({ name, attributes }: ElementNode): boolean {
  const classes = attributes.class ?? '';
  return (isBlock(name) && name !== 'td') || (classes.includes('line') && LINE.test(classes));
}

/** Whether an element inside code is no part of it: line numbers, or a button that copies it. */
export function isBesideCode(tree: Tree, element: ElementNode, id: number): boolean {
  return element.name === 'button' || isGutter(tree, element, id);
}

/** Whether a table only sets code beside its line numbers, in one row or in a row for each line. */
export function isCodeTable(tree: Tree, id: number): boolean {
  const row = findWithin(tree, id, NEAR, ({ name }) => name === 'tr');
  const cells = row < 0 ? [] : elementsIn(tree, row);
  if (cells.length !== 2) return false;
  const [numbers, code] = cells.map((cell) => tree.nodes[cell] as ElementNode);
  const holdsCode =
    CODE_CELL.test(code.attributes.class ?? '') ||
    findWithin(tree, cells[1], NEAR, ({ name }) => name === 'pre' || name === 'code') >= 0;
  return holdsCode && isGutter(tree, numbers, cells[0]);
}

/** The language that highlighters name on a block of code, just inside it or on its wrappers. */
export function languageOf(tree: Tree, id: number): string | undefined {
  const places = [findWithin(tree, id, NEAR, ({ name }) => name === 'code')];
  for (let at = id; at > 0 && places.length <= MAX_WRAPPERS; at = tree.nodes[at].parent)
    places.push(at);
  for (const place of places.filter((at) => at >= 0)) {
    const { name, attributes } = tree.nodes[place] as ElementNode;
    // On anything else, `lang-en` and `data-lang` name the language of the prose.
    const isOwn = place >= id || /highlight|code|language-/i.test(attributes.class ?? '');
    if (!isOwn || name === 'body') continue;
    const named =
      attributes['data-language'] ??
      attributes['data-lang'] ??
      NAMED_LANGUAGE.exec(attributes.class ?? '')?.[1] ??
      `${attributes.lang} ${attributes.class}`.split(/\s+/).find((word) => LANGUAGES.has(word));
    const language = named?.toLowerCase();
    if (language && !NO_LANGUAGE.test(language)) return language;
  }
  return undefined;
}

/** Whether a `code` element that no `pre` holds is set in lines. */
export function isCodeInLines(tree: Tree, id: number): boolean {
  const { nodes } = tree;
  const { parent, end } = nodes[id] as ElementNode;
  if (end === id + 2) return false;
  if (findWithin(tree, id, NEAR, isCodeLine) >= 0) return true;
  const isAlone = id <= parent + 2 && (nodes[parent] as ElementNode | undefined)?.end === end;
  const before = nodes[id - 1];
  const follows = before && !isElement(before) && before.text.trim() !== '';
  return isAlone && !follows && findWithin(tree, id, 8 * NEAR, ({ name }) => name === 'br') >= 0;
}

export function mayBeCodeBox(attributes: Attributes): boolean {
  const { class: classes = '' } = attributes;
  return BOX_OF_LINES.test(classes) || BOX_OF_ITEMS.test(classes) || isMonospaced(attributes);
}

/** Whether a `div` holds lines of code with no `pre`, as editors and Doxygen write them. */
export function isCodeBox(tree: Tree, { attributes }: ElementNode, id: number): boolean {
  if (!mayBeCodeBox(attributes)) return false;
  const holds = (passes: (inner: ElementNode) => boolean): boolean =>
    findWithin(tree, id, NEAR, passes) >= 0;
  if (holds(({ name }) => name === 'pre' || name === 'table')) return false;
  if (holds((inner) => LINE.test(inner.attributes.class ?? ''))) return true;
  return !BOX_OF_LINES.test(attributes.class ?? '') && holds(({ name }) => name === 'ol');
}

export function isNamedAsGutter(attributes: Attributes): boolean {
  return GUTTER.test(attributes.class ?? '') || 'data-line-number' in attributes;
}

function isGutter(tree: Tree, element: ElementNode, id: number): boolean {
  const isNamed = GUTTER.test(element.attributes.class ?? '');
  const isFirstCell = element.name === 'td' && elementsBefore(tree, element, id) === 0;
  if (!isNamed && !isFirstCell) return false;
  // A highlighter may call a number in the code `num`; a gutter by that name is a cell.
  if (!isFirstCell && /(?:^|\s)nums?(?:\s|$)/.test(element.attributes.class)) return false;
  if (findWithin(tree, id, NEAR, ({ name }) => name === 'table') >= 0) return false;
  const text = digitsIn(tree, id);
  if (text === null) return false;
  if (isNamed || 'data-line-number' in element.attributes) return true;
  const numbers = text.trim().split(/\s+/).map(Number);
  return numbers.length > 1 && numbers.every((number, at) => number === numbers[0] + at);
}

function elementsBefore({ nodes }: Tree, { parent }: ElementNode, id: number): number {
  return id - parent - (isElement(nodes[parent + 1]) ? 1 : 2);
}

/** An element's text, its nodes set apart, or null once it is found to hold more than numbers. */
function digitsIn(tree: Tree, id: number): string | null {
  let text = '';
  let emptyRun = 0;
  for (let at = id + 1; at < (tree.nodes[id] as ElementNode).end; at++) {
    const own = isElement(tree.nodes[at]) ? '' : textOf(tree, at);
    emptyRun = own || tree.nodes[at].parent === id ? 0 : emptyRun + 1;
    if (/[^\d\s.:]/.test(own) || emptyRun > NEAR) return null;
    text += ` ${own}`;
  }
  return text;
}
