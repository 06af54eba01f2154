import type { XmlAttributes } from '@weblode/extract-core/xml';
import { type Flow, Section, spansOf } from '../flow/flow.js';
import { headingOf } from '../flow/named-styles.js';
import { inReadingOrder, type Placed } from '../flow/reading-order.js';
import type { RunStyle } from '../flow/runs.js';
import type { Lists, OpenList } from './lists.js';
import type { Styles } from './styles.js';
import { boxOfShape, valueOfCell } from './values.js';

/** What holds inside an element. Most elements share their parent's scope. */
export interface Scope {
  readonly flow: Flow;
  /** Set where character data is text of the document. */
  readonly run?: RunStyle;
  /** What a cell's style gives to its paragraphs. */
  readonly cell?: RunStyle;
  readonly list?: OpenList;
  readonly isTitle?: boolean;
  /** In a frame, the flow of the paragraph that it is anchored in. */
  readonly anchor?: Flow;
  /** Set on a page, outside its shapes: those so far, which are written in reading order. */
  readonly shapes?: (Placed & { readonly section: Section })[];
}

export interface Definitions {
  readonly styles: Styles;
  readonly lists: Lists;
}

/** The scope inside an element, and what to do at its end. */
export interface Entered {
  readonly scope: Scope;
  readonly leave?: () => void;
}

/** Elements that hold text of their own, with the class that it gets. */
const ASIDES = new Map([
  ['office:annotation', 'comment'],
  ['officeooo:annotation', 'comment'],
  ['presentation:notes', 'slide-notes'],
  ['chart:chart', 'chart'],
]);

const LISTS = new Set(['text:list', 'text:ordered-list', 'text:unordered-list']);
const CHARACTERS = new Map([
  ['text:tab', '\t'],
  ['text:tab-stop', '\t'],
  ['text:line-break', '\n'],
]);
/** Text outside paragraphs: descriptions of pictures, and the footers of slides. */
const LABELS = new Set([
  'svg:title',
  'svg:desc',
  'presentation:header-decl',
  'presentation:footer-decl',
]);
const MAX_SPACES = 1000;
const MAX_REPEATS = 256;

/** Enters an element of text content (OpenDocument 1.3 part 3, chapters 5, 6, 9 and 10). */
export function enterText(
  name: string,
  attributes: XmlAttributes,
  scope: Scope,
  definitions: Definitions,
): Entered {
  const { styles, lists } = definitions;
  const { flow, run, list } = scope;
  const aside = ASIDES.get(name);
  if (aside) return enterFlow(flow.aside(aside));
  if (LISTS.has(name)) return { scope: { ...scope, list: lists.open(name, attributes, list) } };
  if (LABELS.has(name)) return enterFlow(flow.aside('description'), { run: {} });
  switch (name) {
    case 'text:p':
    case 'text:h':
      return enterParagraph(name, attributes, scope, definitions);
    case 'text:list-item': {
      const item = { isBegun: false, start: Number(attributes['text:start-value']) };
      return { scope: { ...scope, list: list && { ...list, item } } };
    }
    case 'text:span':
      return restyle(scope, styles.get(attributes['text:style-name']).emphasis);
    case 'text:a':
      return restyle(scope, { href: attributes['xlink:href'] });
    case 'table:table':
    case 'table:table-row':
      flow.open(name === 'table:table' ? 'table' : 'tr');
      return { scope: { flow }, leave: (): void => closeElement(flow) };
    case 'table:table-cell':
      return enterCell(attributes, flow);
    case 'draw:page':
      return enterPage(flow);
    default:
      if (name.startsWith('draw:')) return enterShape(name, attributes, scope);
      flow.text(name === 'text:s' ? spacesOf(attributes) : (CHARACTERS.get(name) ?? ''), run);
      return { scope };
  }
}

/** Enters an element whose text goes to a flow of its own. */
export function enterFlow(flow: Flow, more?: Omit<Scope, 'flow'>): Entered {
  return { scope: { ...more, flow }, leave: (): void => flow.finish() };
}

function closeElement(flow: Flow): void {
  flow.endParagraph();
  flow.close();
}

function spacesOf(attributes: XmlAttributes): string {
  return ' '.repeat(Math.max(1, Math.min(Number(attributes['text:c']) || 1, MAX_SPACES)));
}

function enterPage(flow: Flow): Entered {
  flow.open('div', { class: 'page' });
  const shapes: Scope['shapes'] = [];
  // Notes and comments follow the shapes.
  const rest = new Section(undefined, flow);
  const leave = (): void => {
    rest.finish();
    const shown = shapes.filter(({ section }) => section.content.hasText);
    for (const { section } of inReadingOrder(shown)) flow.attach(section);
    flow.attach(rest);
    closeElement(flow);
  };
  return { scope: { flow: rest, shapes }, leave };
}

function enterCell(attributes: XmlAttributes, flow: Flow): Entered {
  const { recording, release } = flow.hold();
  const { 'table:number-columns-spanned': columns, 'table:number-rows-spanned': rows } = attributes;
  flow.open('td', spansOf(columns, rows));
  const leave = (): void => {
    flow.endParagraph();
    if (!recording.hasText) flow.paragraph(valueOfCell(attributes));
    flow.close();
    const repeats = Math.min(Number(attributes['table:number-columns-repeated']) || 1, MAX_REPEATS);
    release(repeats);
  };
  // A chart spells out a missing point.
  const isMissing = attributes['office:value'] === 'NaN';
  return { scope: { flow: isMissing ? new Section() : flow }, leave };
}

/** A shape that is anchored in a paragraph is written after it. */
function enterShape(name: string, attributes: XmlAttributes, scope: Scope): Entered {
  const { flow, anchor, shapes } = scope;
  if (scope.run) return enterFlow(flow.aside('text-box'), { anchor: flow });
  const isTitle = scope.isTitle || attributes['presentation:class'] === 'title';
  if (!shapes) return { scope: { flow, isTitle, anchor }, leave: (): void => flow.endLists() };
  if (name === 'draw:g' || name === 'draw:a') return { scope };
  const section = new Section(undefined, flow);
  shapes.push({ section, box: boxOfShape(attributes), isTitle });
  return enterFlow(section, { isTitle });
}

function enterParagraph(
  name: string,
  attributes: XmlAttributes,
  scope: Scope,
  { styles, lists }: Definitions,
): Entered {
  const { flow, list, isTitle } = scope;
  const style = styles.get(attributes['text:style-name']);
  const { emphasis, outlineLevel, isCode, namedPlace, listStyle } = style;
  const level = Number(attributes['text:outline-level'] ?? attributes['text:level']);
  const heading =
    name === 'text:h' || isTitle ? Math.max(Math.trunc(level) || 1, 1) : headingOf(outlineLevel);
  const isInOutline =
    name === 'text:h' && listStyle !== '' && attributes['text:is-list-header'] !== 'true';
  const leave = (): void => {
    const item = list
      ? lists.next(list, listStyle)
      : { label: isInOutline ? lists.labelOfHeading(heading ?? 1) : undefined };
    flow.endParagraph({ heading, isCode, namedPlace, ...item });
  };
  return { scope: { flow, run: { ...scope.cell, ...emphasis } }, leave };
}

function restyle(scope: Scope, change: RunStyle): Entered {
  return { scope: { ...scope, run: { ...scope.run, ...change } } };
}
