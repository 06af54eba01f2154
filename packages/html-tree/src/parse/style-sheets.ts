import { elementsNamed } from '../elements-named.js';
import { nameOf, valueOf as textOf } from '../navigation.js';
import { meaningOf } from '../shown/inline-style.js';
import { type ElementNode, isElement, type Tree } from '../tree.js';
import { rulesOf } from './css-rules.js';

/** Finds the few rules that are worth parsing. assembly/parser/sheets.ts must let them through. */
const MAY_TELL =
  /line-through|:\s{0,40}(?:su[bp]|pre\b)|l-align\s{0,40}:\s{0,40}(?:[-.\d]|(?:text-)?top)|:\s{0,40}["']?(?:symbol|w(?:ing|eb)dings)|\s(?:symbol|w(?:ing|eb)dings)\s{0,40}[;,}]|[\s;{](?:top|bottom)\s{0,40}:\s{0,40}-?0?\.\d/gi;
/** Those that `meaningOf` reads. */
const PROPERTY =
  /^(?:text-decoration(?:-line)?|font(?:-family|-size|-variant-position)?|white-space|vertical-align|position|top|bottom|display|width)$/;
const LONGEST_VALUE = 100;
const FOR_SCREEN = /^\s*$|(?:^|,)\s*(?:all|screen)\s*(?:,|$)/i;
/** Icons are often lowered, and have no text. */
const PICTURE = /^(?:svg|img)$/;
const MOST_SOUGHT = 50;

/** The classes that the sheets may give a meaning to. Most pages have none. */
function tellingClasses(sheets: readonly string[]): Set<string> {
  const classes = new Set<string>();
  for (const sheet of sheets) {
    for (let hit = MAY_TELL.exec(sheet); hit; hit = MAY_TELL.exec(sheet)) {
      MAY_TELL.lastIndex = sheet.indexOf('}', hit.index) + 1 || sheet.length;
      const around = sheet.slice(sheet.lastIndexOf('}', hit.index) + 1, MAY_TELL.lastIndex);
      for (const { selectors, declarations } of rulesOf(around)) {
        if (meaningOf(declarations)) for (const it of selectors) classes.add(it.split('.')[1]);
      }
    }
  }
  return classes;
}

/** False only if `applySheets` would leave the tree of this source as it is. */
export function mayUseSheets(source: string, sheets: readonly string[]): boolean {
  const classes = [...tellingClasses(sheets)];
  if (classes.length === 0 || classes.length > MOST_SOUGHT) return classes.length > 0;
  const sought = `(?:(?<![-\\w])(?:${classes.join('|')})(?![-\\w])|&[#\\w])`;
  return new RegExp(`class(?<!<(?:svg|img) class)\\s*=\\s*(?:"[^"]*?|'[^']*?)?${sought}`, 'i').test(
    source,
  );
}

/**
 * Writes what a page's own sheets mean into the `style` of its elements. There it outlasts the
 * sheets, which are left behind when a page is stored, pruned or made part of another document.
 */
export function applySheets(tree: Tree): Tree {
  const sheets = elementsNamed(tree, 'style').flatMap((id) => {
    const { attributes, parent } = tree.nodes[id] as ElementNode;
    const applies = FOR_SCREEN.test(attributes.media ?? '') && nameOf(tree, parent) !== 'template';
    return applies ? [textOf(tree, id)] : [];
  });
  const telling = tellingClasses(sheets);
  if (telling.size === 0) return tree;
  let cascade: Cascade | undefined;
  let styledEnd = 0;
  const nodes = tree.nodes.map((node, id) => {
    if (!isElement(node) || !node.attributes.class || PICTURE.test(node.name)) return node;
    const { name, attributes, end } = node;
    const classes = attributes.class.split(/\s+/);
    const isInside = id < styledEnd;
    if (!isInside && !classes.some((it) => telling.has(it))) return node;
    cascade ??= new Cascade(sheets);
    const style = cascade.styleOf(name, classes);
    const own = attributes.style ?? '';
    const meaning = style && meaningOf(`${own};${style}`, isInside);
    if (!meaning) return node;
    styledEnd = Math.max(styledEnd, end);
    return { ...node, attributes: { ...attributes, style: `${meaning};${own}` } };
  });
  return styledEnd > 0 ? { nodes } : tree;
}

interface Declaration {
  readonly text: string;
  readonly order: number;
}

class Cascade {
  /** The last declaration of each property. */
  readonly #bySelector = new Map<string, Map<string, Declaration>>();

  constructor(sheets: readonly string[]) {
    let order = 0;
    for (const { selectors, declarations } of sheets.flatMap(rulesOf)) {
      const own = new Map<string, Declaration>();
      for (const whole of declarations.split(';')) {
        const text = whole.trim().slice(0, LONGEST_VALUE);
        const property = text.split(':', 1)[0].trim().toLowerCase();
        if (PROPERTY.test(property)) own.set(property, { text, order: order++ });
      }
      for (const selector of own.size > 0 ? selectors : [])
        this.#bySelector.set(
          selector,
          new Map([...(this.#bySelector.get(selector) ?? []), ...own]),
        );
    }
  }

  /** The declarations for an element, strongest first. */
  styleOf(name: string, classes: readonly string[]): string {
    const matching = (prefix: string): Declaration[] =>
      classes
        .flatMap((it) => [...(this.#bySelector.get(`${prefix}.${it}`)?.values() ?? [])])
        .sort((a, b) => b.order - a.order);
    return [...matching(name), ...matching('')].map(({ text }) => text).join(';');
  }
}
