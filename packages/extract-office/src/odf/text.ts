import type { XmlAttributes } from '@weblode/extract-core/xml';
import type { Flow, ListPlace } from '../flow/flow.js';
import { headingOf } from '../flow/headings.js';
import type { RunStyle } from '../flow/runs.js';
import { spansOf } from '../flow/spans.js';
import type { Styles } from './styles.js';

/** What holds inside an element. Most elements share their parent's scope. */
export interface Scope {
  readonly flow: Flow;
  /** Set where character data is text of the document. */
  readonly run?: RunStyle;
  readonly list?: ListPlace & { readonly style?: string };
  readonly isTitle?: boolean;
}

/** The scope inside an element, and what to do at its end. */
export interface Entered {
  readonly scope: Scope;
  readonly leave?: () => void;
}

/** Elements that hold text of their own, with the class that it gets. */
const ASIDES = new Map([
  ['text:note-body', 'footnote'],
  ['text:footnote-body', 'footnote'],
  ['text:endnote-body', 'endnote'],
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

/** Enters an element of text content (OpenDocument 1.3 part 3, chapters 5, 6, 9 and 10). */
export function enterText(
  name: string,
  attributes: XmlAttributes,
  scope: Scope,
  styles: Styles,
): Entered {
  const { flow, run } = scope;
  const aside = ASIDES.get(name);
  if (aside) return enterAside(flow, aside);
  if (LISTS.has(name)) return enterList(name, attributes, scope, styles);
  if (LABELS.has(name)) return enterLabel(flow, 'description');
  switch (name) {
    case 'text:p':
    case 'text:h':
      return enterParagraph(name, attributes, scope, styles);
    case 'text:span':
      return restyle(scope, styles.get(attributes['text:style-name']).emphasis);
    case 'text:a':
      return restyle(scope, { href: attributes['xlink:href'] });
    case 'text:s':
      flow.text(
        ' '.repeat(Math.max(1, Math.min(Number(attributes['text:c']) || 1, MAX_SPACES))),
        run,
      );
      return { scope };
    case 'math:math':
      return enterLabel(flow, 'formula');
    case 'table:table':
      return enterElement(flow, 'table');
    case 'table:table-row':
      return enterElement(flow, 'tr');
    case 'table:table-cell':
      return enterElement(
        flow,
        'td',
        spansOf(
          attributes['table:number-columns-spanned'],
          attributes['table:number-rows-spanned'],
        ),
      );
    case 'draw:page':
      return enterElement(flow, 'div', { class: 'page' });
    default:
      if (name.startsWith('draw:')) return enterShape(attributes, scope);
      flow.text(CHARACTERS.get(name) ?? '', run);
      return { scope };
  }
}

export function enterAside(flow: Flow, kind: string): Entered {
  const aside = flow.aside(kind);
  return { scope: { flow: aside }, leave: (): void => aside.finish() };
}

function enterLabel(flow: Flow, kind: string): Entered {
  const { scope, leave } = enterAside(flow, kind);
  return { scope: { ...scope, run: {} }, leave };
}

function enterElement(flow: Flow, tag: string, attributes?: Record<string, string>): Entered {
  flow.open(tag, attributes);
  const leave = (): void => {
    flow.endParagraph();
    flow.close();
  };
  return { scope: { flow }, leave };
}

/** A shape that is anchored in a paragraph is written after it. */
function enterShape(attributes: XmlAttributes, scope: Scope): Entered {
  const { flow } = scope;
  if (scope.run) return enterAside(flow, 'text-box');
  const isTitle = scope.isTitle || attributes['presentation:class'] === 'title';
  return { scope: { flow, isTitle }, leave: (): void => flow.endList() };
}

function enterList(name: string, attributes: XmlAttributes, scope: Scope, styles: Styles): Entered {
  const level = (scope.list?.level ?? -1) + 1;
  const style = attributes['text:style-name'] ?? scope.list?.style;
  const kind = name === 'text:ordered-list' || styles.isNumbered(style, level) ? 'ol' : 'ul';
  return { scope: { ...scope, list: { kind, level, style } } };
}

function enterParagraph(
  name: string,
  attributes: XmlAttributes,
  scope: Scope,
  styles: Styles,
): Entered {
  const { flow, list, isTitle } = scope;
  const { emphasis, outlineLevel } = styles.get(attributes['text:style-name']);
  const level = Number(attributes['text:outline-level'] ?? attributes['text:level']);
  const heading =
    name === 'text:h' || isTitle ? Math.max(Math.trunc(level) || 1, 1) : headingOf(outlineLevel);
  return {
    scope: { flow, run: emphasis },
    leave: (): void => flow.endParagraph({ heading, list }),
  };
}

function restyle(scope: Scope, change: RunStyle): Entered {
  return { scope: { ...scope, run: { ...scope.run, ...change } } };
}
